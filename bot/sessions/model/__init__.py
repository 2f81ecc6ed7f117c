"""What a table is: its seats, its log and its settings."""
