"""The hexes of the wasteland, the places in them, and where the party is."""
