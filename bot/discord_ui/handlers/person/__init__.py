"""A person, across their games and servers."""
