"""Settlements, factions, the people in them, and what they say and ask."""
