"""Real fingers, and the map's squares as places on the screen."""

_PLACE = """(svg, [x, y]) => {
    const place = new DOMPoint(x * 100, y * 100).matrixTransform(svg.getScreenCTM());
    return [place.x, place.y];
}"""


def board(page):
    return page.locator("#main .board")


def at(page, x, y):
    """Where a point of the map is on the screen."""
    return tuple(board(page).evaluate(_PLACE, [x, y]))


def over(page, x, y):
    """The middle of a square."""
    return at(page, x + 0.5, y + 0.5)


def scale(page):
    """Pixels to a square."""
    return at(page, 1, 0)[0] - at(page, 0, 0)[0]


def piece(page, name):
    return board(page).locator(".piece", has_text=name)


def square_of(page, name):
    return tuple(int(piece(page, name).get_attribute(f"data-{axis}")) for axis in "xy")


def drag(page, start, end):
    """With the mouse."""
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=3)
    page.mouse.up()


class Fingers:
    def __init__(self, page):
        self._page, self._session, self._places = page, page.context.new_cdp_session(page), ()

    def down(self, *places):
        return self._send("touchStart", places)

    def move(self, *places, steps=3):
        starts = self._places
        for share in (step / steps for step in range(1, steps + 1)):
            between = (zip(start, end, strict=True) for start, end in zip(starts, places, strict=True))
            self._send("touchMove", [[one + (other - one) * share for one, other in axes] for axes in between])
        return self

    def up(self):
        return self._send("touchEnd", ())

    def tap(self, place):
        return self.down(place).up()

    def _send(self, kind, places):
        self._places = places
        points = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(places)]
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        self._page.evaluate("new Promise(requestAnimationFrame)")
        return self
