"""A Discord on 127.0.0.1, for what only the real process shows: crashes, retries, the deadline and load."""
