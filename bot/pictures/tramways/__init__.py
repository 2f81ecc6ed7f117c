"""Pictures of Tramways."""
