"""The demo's first game night."""

from functools import partial

from scrounge.games.mutant_future.creation.recruiting import Generate
from scrounge.games.mutant_future.play.shopping import Grant
from scrounge.games.wasteland import demo
from scrounge.kit.game import Demo
from scrounge.kit.scene import Scene


def _outfit(scene: Scene) -> None:
    Generate(race="pure-human", name=demo.GUIDE).apply(scene)
    for item, count in (("six-legged-mule", 1), ("rations-trail-a-day", 12), ("water-a-day", 12)):
        Grant(item=item, count=count).apply(scene)


STEPS = (Demo(_outfit, order=40), *demo.STEPS, Demo(partial(demo.come_home, "coast"), order=100))
