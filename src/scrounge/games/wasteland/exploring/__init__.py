"""Going through a ruin room by room."""
