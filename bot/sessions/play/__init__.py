"""What people and computers do at a table."""
