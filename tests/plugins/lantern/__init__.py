"""Lantern: a tiny game that lives outside Scrounge. Dig a tunnel, and light its chambers."""

from scrounge.kit.title import Title

TITLE = Title("lantern", "Lantern", "lantern", __name__)
