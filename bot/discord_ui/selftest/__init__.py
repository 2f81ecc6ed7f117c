"""Trying, on the operator's own server, what only Discord can show. It opens no database."""
