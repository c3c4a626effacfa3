"""The commands, records and listeners that effects need in play."""

from scrounge.kit.game import Part

PART = Part()
