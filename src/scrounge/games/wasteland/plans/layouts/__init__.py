"""Each layout gives the rooms of a draft their squares. What it leaves is built on wherever there is space."""
