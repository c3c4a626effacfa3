"""Vehicles and mounts, in both games."""
