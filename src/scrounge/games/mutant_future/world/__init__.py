"""This game's wasteland: its journeys, ruins and people."""
