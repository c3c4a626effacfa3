"""The screens that characters are built on, in both games."""
