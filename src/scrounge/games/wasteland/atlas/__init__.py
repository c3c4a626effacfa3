"""The region as a map: on screen, under the GM's brush and on paper."""
