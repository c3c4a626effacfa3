"""Whole fights with no table: the resolver in a loop, with tactics in place of people."""
