"""What a tournament looks like: its sign-up, its standings and its announcements."""
