"""The game's `Content`."""

from bot.games.tramways.content.shipped import default_edition, open_edition

__all__ = ["default_edition", "open_edition"]
