"""The list of foes: rating them, making new ones, and putting them on the table."""
