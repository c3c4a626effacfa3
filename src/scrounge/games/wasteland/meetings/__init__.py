"""What the party meets on the way."""
