"""Each phase of the game, carried out on its state."""
