"""Bringing what older formats stored up to date."""
