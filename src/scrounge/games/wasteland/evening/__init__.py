"""The table as an evening goes: what is happening, how the party stands, and the first steps of a campaign."""
