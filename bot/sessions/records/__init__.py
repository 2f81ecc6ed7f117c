"""What outlasts a game: ratings, names and exports, and their erasure."""
