"""One person's browser, worked by real presses and keys. Every step waits for what it needs, and none for a time."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from selenium.common import InvalidSessionIdException, TimeoutException, WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.wheel_input import ScrollOrigin
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE = 90
_TRIES = 5
CONTROLS = ":is(button, a, summary, .tick)"
Place = tuple[int, int]
T = TypeVar("T")


class Failed(Exception):
    pass


class Device:
    def __init__(self, name: str, driver: WebDriver, home: Path, pointer: str, pictures: Path | None) -> None:
        self.name, self.driver, self.home, self.pointer, self._pictures = name, driver, home, pointer, pictures

    def until(self, what: str, found: Callable[[], T]) -> T:
        def look(_: WebDriver) -> T | None:
            try:
                return found()
            except InvalidSessionIdException:
                raise Failed(f"The {self.name}'s browser has crashed.") from None
            except WebDriverException:
                return None  # One page is giving way to the next.

        try:
            return WebDriverWait(self.driver, PATIENCE, 0.05).until(look)
        except TimeoutException:
            raise Failed(f"The {self.name} waited in vain for {what}.") from None

    def value(self, expression: str, *arguments: object):
        return self.driver.execute_script(f"return {expression}", *arguments)

    def read(self, selector: str, words: str = "") -> list[str]:
        """The words of each such thing that shows. `words` is a regular expression."""
        return self.until("a page", lambda: [self.value("trial.read(...arguments)", selector, words)])[0]

    def sees(self, selector: str, words: str = "") -> str:
        return self.until(f"{selector} /{words}/", lambda: self.read(selector, words))[0]

    def sees_no(self, selector: str, words: str = "") -> None:
        self.until(f"the end of {selector} /{words}/", lambda: not self.read(selector, words))

    def click(self, selector: str, words: str = "") -> None:
        for _ in range(_TRIES):
            self.stroke([self.aim(selector, words, to_press=True)])
            if self.until("the press to arrive", lambda: self.value("sessionStorage.press")) == "made":
                return
        raise Failed(f"The {self.name} could not press {selector} /{words}/, which will not keep still.")

    def aim(self, selector: str, words: str = "", to_press: bool = False) -> Place:
        place = partial(self.value, "trial.aim(...arguments)", selector, words, to_press)
        return self.until(f"{selector} /{words}/ to press", place)

    def press(self, words: str, within: str = "") -> None:
        self.click(f"{within} {CONTROLS}", words)

    def follow(self, words: str, within: str = "") -> None:
        """Press what leads to another page."""
        self.value("window.left = true")
        self.press(words, within)
        self.arrive()

    def arrive(self) -> None:
        self.until("a new page", lambda: self.value("!window.left && 'live' in document.body.dataset"))

    def go(self, entry: str, tab: str = "") -> None:
        self.sees("nav a")
        if not self.read("nav a", entry):
            self.press("More", "nav")
        self.follow(entry, "nav")
        if tab and not self.read("#tabs [aria-current]", tab):
            self.follow(tab, "#tabs")

    def search(self, words: str) -> None:
        """Take the best match."""
        self.value("window.left = true")
        self.press("Find anything")
        self.type("", f"{words}\n", "dialog:has(#found)")
        self.sees_no("dialog[open]:has(#found)")

    def type(self, label: str, text: str, within: str = "") -> None:
        """In place of what the field holds."""
        fields = f"{within} :is(input, textarea)"
        self.click(fields, label)
        self.until(
            "the focus", lambda: self.value("trial.find(...arguments) === document.activeElement", fields, label)
        )
        ActionChains(self.driver, 0).key_down(Keys.CONTROL).send_keys("a").key_up(Keys.CONTROL).perform()
        self.keys(text)

    def keys(self, text: str) -> None:
        ActionChains(self.driver, 0).send_keys(text.replace("\n", Keys.ENTER)).perform()

    def paste(self) -> None:
        ActionChains(self.driver, 0).key_down(Keys.CONTROL).send_keys("v").key_up(Keys.CONTROL).perform()

    def upload(self, file: Path) -> None:
        field = self.until("a field for a file", lambda: self.value("trial.find('dialog [type=file]', '')"))
        field.send_keys(str(file))

    def downloaded(self, pattern: str, is_whole: Callable[[bytes], object]) -> None:
        """The name must match to its very end."""

        def arrived() -> bool:
            with suppress(ValueError, OSError):  # It is still being written.
                return any(is_whole(it.read_bytes()) for it in (self.home / "Downloads").glob(pattern))
            return False

        self.until(f"the download of {pattern}", arrived)

    def stroke(self, *fingers: list[Place]) -> None:
        """Each goes down at its first place, and up at its last."""
        actions = ActionBuilder(self.driver)
        actions.devices.clear()
        for number, (first, *rest) in enumerate(fingers):
            finger = actions.add_pointer_input(self.pointer, f"{self.pointer} {number}")
            finger.create_pointer_move(0, *first, origin="viewport")
            finger.create_pointer_down(button=0)
            for place in rest:
                finger.create_pointer_move(0, *place, origin="viewport")
            finger.create_pointer_up(0)
        actions.perform()

    def pans_and_zooms(self, drawing: str, surface: str) -> None:
        """By a pinch or the wheel, and then by a drag from a corner, where no token stands."""

        def scale() -> int:
            return self.on(drawing, 10, 0)[0] - self.on(drawing, 0, 0)[0]

        (x, y), before = self.aim(surface), scale()
        for times in (1.4, 2):
            self._zoom_in(x, y)
            self.until("the map to zoom", lambda times=times: scale() >= times * before)
        self.sees_no(f"{drawing}[style*=transform]")
        left, y = self.on(drawing, 0, 0)[0], y + self.value("trial.find(arguments[0], '').clientHeight", surface) // 3
        self.stroke([(x - 60, y), (x - 45, y), (x - 30, y)])
        self.until("the map to follow", lambda: abs(self.on(drawing, 0, 0)[0] - left - 30) <= 2)

    def _zoom_in(self, x: int, y: int) -> None:
        if self.pointer == "touch":
            self.stroke(*([(x + way * far, y) for far in (20, 25, 30)] for way in (-1, 1)))
        else:
            ActionChains(self.driver, 0).scroll_from_origin(ScrollOrigin.from_viewport(x, y), 0, -200).perform()
            ActionBuilder(self.driver).clear_actions()  # Or WebKit takes the next turn as a change from this one.

    def on(self, drawing: str, x: float, y: float) -> Place:
        return tuple(self.value("trial.on(...arguments)", drawing, x, y))

    def take_faults(self) -> list[str]:
        return self.value("[sessionStorage.faults ?? '', delete sessionStorage.faults][0]").splitlines()

    def trouble(self) -> list[str]:
        """What may explain a failure."""
        try:
            self.picture("failure")
            said = [words[:300] for words in self.read(".error, .slip, dialog[open], #recent li:first-child")]
            return [f"The {self.name} is at {self.driver.current_url}", *said, *self.take_faults()]
        except WebDriverException:
            return (self.home / "log").read_text(encoding="utf-8", errors="replace").splitlines()[-10:]

    def check(self, scene: str) -> None:
        """Nothing has gone wrong so far, and the page fits."""
        self.sees_no(".hexmap[data-loading], #offline")
        ending = "it => it.playState === 'running' && it.effect.getComputedTiming().endTime < 5000"
        self.until("the page to keep still", lambda: self.value(f"!document.getAnimations().some({ending})"))
        self.picture(scene)
        faults = self.take_faults() + ["It scrolls sideways."] * self.value("trial.tooWide()")
        if faults:
            raise Failed("\n".join([f"The {self.name}, at {scene}:", *faults]))

    def picture(self, scene: str) -> None:
        if self._pictures:
            self.driver.save_screenshot(self._pictures / f"{scene}-{self.name}.png")
