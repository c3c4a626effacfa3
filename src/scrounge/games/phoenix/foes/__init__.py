"""Stat lines, in place of builds."""
