"""One interaction in, one private screen out."""
