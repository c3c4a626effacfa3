"""Items in play: using them, and what they come to owe."""
