"""Deadlines, notices and outages."""
