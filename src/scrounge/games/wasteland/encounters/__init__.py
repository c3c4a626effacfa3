"""What the party meets on the road, and what comes to it in a ruin."""
