"""The one screen that a fight is played from."""
