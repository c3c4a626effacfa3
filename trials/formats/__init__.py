"""Plays the campaigns that `tests/campaign/formats/` keeps, on whichever release is on the path."""
