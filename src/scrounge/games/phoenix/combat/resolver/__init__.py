"""The rules of a fight, pure and with their dice passed in. Start at `resolve.py`."""
