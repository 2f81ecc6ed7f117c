"""The game's things, as plain values."""
