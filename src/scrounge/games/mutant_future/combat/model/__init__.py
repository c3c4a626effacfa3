"""What a fight is made of: fighters, their weapons, the deeds that they do and the events that follow."""
