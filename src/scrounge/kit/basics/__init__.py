"""What every game has: plain rolls, owed rolls, edits, options, notes and the clock."""
