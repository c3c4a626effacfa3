"""Foes on the table and in prepared fights, and how dangerous they are."""
