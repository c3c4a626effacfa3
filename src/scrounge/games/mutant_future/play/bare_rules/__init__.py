"""The rules on bare numbers, which need no campaign."""
