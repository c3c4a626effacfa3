"""Mutations on the sheet, in the reference and in the GM's hands."""
