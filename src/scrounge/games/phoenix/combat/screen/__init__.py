"""What people see and tap, on the fight's screen and on a sheet."""
