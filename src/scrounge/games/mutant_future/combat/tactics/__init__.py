"""How fighters who play themselves choose their deeds, at the table and in the simulator. All is pure."""
