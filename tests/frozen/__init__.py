"""Databases as releases wrote them. Every later release must open them and play their games to the end."""
