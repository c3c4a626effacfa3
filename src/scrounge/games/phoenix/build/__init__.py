"""What a character is made of."""
