"""Computer players of Tramways."""
