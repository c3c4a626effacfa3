"""Lasting harm on the one clock: hunger, thirst, cold, heat, disease, poison and radiation."""
