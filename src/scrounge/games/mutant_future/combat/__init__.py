"""Fights: the tracker, its forecasts and the simulator."""
