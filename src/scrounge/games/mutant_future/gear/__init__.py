"""Items in play, as both a fight and the rest of play need them."""
