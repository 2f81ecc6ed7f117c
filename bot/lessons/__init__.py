"""The guided first game of each game: from a view, what to teach next."""
