"""Moderators. Nothing here ever reads a seat's view."""
