"""Thousands of games played on at once, in NumPy. Import it late: only workers should load that."""
