"""Computer players. Each turns its own seat's view into an action."""
