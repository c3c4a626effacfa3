from scrounge.kit.game import Part

PART = Part()
