"""Lists of gear, one line an item, and the card of what an item can do."""
