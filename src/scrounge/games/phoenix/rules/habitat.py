"""Which kind of Survival a stretch of land calls for."""

_BY_LAND = {"desert": "desert", "crater": "desert", "mountains": "mountain", "water": "marine", "ruins": "urban"}
_TROPICS, _ARCTIC = 23, 60


def habitat(land: str, latitude: float) -> str:
    climate = "tropical" if abs(latitude) < _TROPICS else "arctic" if abs(latitude) > _ARCTIC else "temperate"
    return _BY_LAND.get(land, climate)
