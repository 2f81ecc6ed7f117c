"""Tournaments: who sits where in each round, and who is ahead."""
