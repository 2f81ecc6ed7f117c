"""Tablehost: board games in Discord."""
