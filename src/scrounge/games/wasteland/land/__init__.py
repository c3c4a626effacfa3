"""Making a region: real or invented land, and then the war."""
