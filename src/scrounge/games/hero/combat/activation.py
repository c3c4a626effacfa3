"""The roll that a power needs in order to work."""

from typing import Literal

Failing = Literal["plain", "burnout", "jammed"]
