"""What fights are in both games: who is in one, and the events that tell of it."""
