"""Reading a TOML file that someone wrote, and reporting all its problems at once."""
