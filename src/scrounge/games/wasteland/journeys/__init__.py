"""Travel across the region, day by day."""
