"""A character's numbers, worked out from what they are and have, and how they grow."""
