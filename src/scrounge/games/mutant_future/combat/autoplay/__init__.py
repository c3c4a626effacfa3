"""Fighters who play themselves: foes at the table, and everyone in a simulated fight on a map."""
