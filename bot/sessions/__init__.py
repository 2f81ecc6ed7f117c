"""Tables of people playing games: lobbies, the gate for moves, follow-up jobs and storage."""
