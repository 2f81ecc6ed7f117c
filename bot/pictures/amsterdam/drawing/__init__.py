"""What the map, the pieces and the cards look like."""
