"""Where each location, route and space lies. It holds no message, so every language shares a layout."""
