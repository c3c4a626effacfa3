"""Spending experience on the builder's screens."""
