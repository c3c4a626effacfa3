"""The GM's own changes: an editor for any effect, and tables of their own for sites."""
