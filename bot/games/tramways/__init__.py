"""Tramways."""
