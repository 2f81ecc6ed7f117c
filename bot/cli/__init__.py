"""The `tablehost` console script."""
