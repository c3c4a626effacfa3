"""What a character has bought or imported, on their sheet."""
