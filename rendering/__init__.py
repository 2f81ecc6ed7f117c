"""Scenes to image bytes. This package knows nothing of games, so it cannot leak a secret."""
