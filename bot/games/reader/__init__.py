"""Typed text to menu picks, for every game. Each word is used, or nothing is picked."""
