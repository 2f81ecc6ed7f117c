"""Thousands of games played to their end at once, in NumPy. Import it late: only workers should load that."""
