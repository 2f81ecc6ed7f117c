"""The coach, on a finished game."""
