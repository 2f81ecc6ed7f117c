"""What screens and posts look like."""
