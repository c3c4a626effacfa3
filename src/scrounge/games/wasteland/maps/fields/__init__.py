"""Fields made up on the spot, for a fight that nobody prepared. All of them are ours."""
