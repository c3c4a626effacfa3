"""A fight in a campaign: fighters are loaded from records, deeds are played on them, and the turn passes."""
