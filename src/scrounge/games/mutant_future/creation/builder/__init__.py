"""The character builder of the live table."""
