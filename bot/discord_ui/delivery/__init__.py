"""The jobs that send posts, pings and DMs."""
