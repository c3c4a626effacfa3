"""The map as SVG, the same on screen and on paper. Lengths are hundredths of a hex, and colours are in land.css."""
