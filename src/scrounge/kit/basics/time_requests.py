"""A player asks for an action that takes time, and the GM allows it or not."""

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.kit.commands import Action, title_of
from scrounge.kit.forms import fields_of
from scrounge.kit.records import Owed
from scrounge.kit.scene import Scene
from scrounge.kit.seats import SCREEN
from scrounge.kit.world import World


class Decline(Action, frozen=True, kw_only=True):
    """Turn down a player's request for time."""

    verb = "decline"
    open_to = "owed"

    request: str

    def apply(self, scene: Scene) -> None:
        scene.say(f"Not now, says the GM: {self.request}.")


def ask_for_time(scene: Scene, action: Action) -> None:
    """Put a player's action before the GM, who alone moves the clock."""
    request = _described(action, scene.seen_by(SCREEN))[:500]
    length = action.how_long(scene.seen_by(SCREEN))
    text = f"{scene.seat.name or 'A player'} asks for time: {request}{f', {length}' * bool(length)}"
    if any(owed.name == text for owed in scene.all(Owed)):
        raise Refusal("You have asked for that already. It waits for the GM.")
    owed = scene.offer(None, text, {"Allow": action, "Not now": Decline(request=request)})
    allow, decline = owed.options
    scene.change(owed, options=(structs.replace(allow, faces=scene.dice.typed.put_by()), decline))
    scene.say(f"{text}. It waits for the GM.")


def drop_requests(scene: Scene, *verbs: str) -> None:
    """Those for time to do these, which the GM has overtaken."""
    for owed in scene.all(Owed):
        if [each.verb for each in owed.options[1:]] == [Decline.key()] and owed.options[0].verb in verbs:
            scene.remove(owed)


def _described(action: Action, table: World) -> str:
    """'Work out (Humming box, Bramble, tries 20)'."""
    parts = []
    for field in fields_of(type(action)):
        if (value := getattr(action, field.name)) != field.default:
            if field.ask.pick:
                parts += [table.holder_name(id) for id in (value if field.many else [value])]
            else:
                parts.append(field.label.lower() if value is True else f"{field.label.lower()} {value}")
    details = ", ".join(filter(None, parts))
    return f"{title_of(type(action))} ({details})" if details else title_of(type(action))
