"""Maps: what stands where, who sees what, and how far anyone can go."""
