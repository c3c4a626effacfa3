"""Fights in Phoenix's Last Rise. Each folder imports only those that `pyproject.toml` lists below it."""
