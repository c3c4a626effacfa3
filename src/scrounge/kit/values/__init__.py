"""The GM taps a value where it is shown, and changes it."""
