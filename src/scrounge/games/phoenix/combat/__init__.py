"""Fights in Phoenix's Last Rise: foes, the tracker, forecasts and the simulator."""
