"""What older formats stored, for the records that every game has."""
