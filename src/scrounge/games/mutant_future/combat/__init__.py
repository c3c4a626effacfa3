"""Fights in Mutant Future. Each folder imports only those that `pyproject.toml` lists below it."""
