"""Putting a backup in the database's place."""
