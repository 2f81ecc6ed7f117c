"""The game's `Content`."""

from bot.games.amsterdam.content.shipped import default_edition, open_edition

__all__ = ["default_edition", "open_edition"]
