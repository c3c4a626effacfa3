"""The one part of the game."""
