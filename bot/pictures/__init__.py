"""Views to scenes."""
