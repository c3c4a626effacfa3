"""Who guides, who forages, and who keeps which watch. Whatever nobody has chosen goes to whoever suits it."""

from typing import Annotated, Literal, get_args

from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.journeys.game import Trial, journey_rules
from scrounge.games.wasteland.journeys.records import Watch, change_journey, journey
from scrounge.kit.commands import Action
from scrounge.kit.forms import Ask
from scrounge.kit.records import in_party
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

WATCHES: tuple[Watch, ...] = get_args(Watch)
Duty = Literal["guide", "forage", "first-watch", "second-watch", "third-watch", "sleep"]
_DOES: dict[Duty, str] = {
    "guide": "will guide",
    "forage": "will forage",
    **{watch: f"will keep the {watch.replace('-', ' ')}" for watch in WATCHES},
    "sleep": "will sleep through the night",
}


def best_at(world: World, trial: Trial, but: str = "") -> Character | None:
    """Anyone else, unless there is nobody else."""
    people, chance = world.present(Character), journey_rules(world).travellers.chance
    others = [who for who in people if who.id != but] or people
    return max(others, key=lambda who: chance(world, who, trial), default=None)


def _chosen(world: World, id: str) -> Character | None:
    return next((who for who in world.present(Character) if who.id == id), None)


def guide(world: World) -> Character | None:
    stored = journey(world)
    return _chosen(world, stored.guide) or best_at(world, Trial("guide", "plains", ((-2, ""),)), stored.forager)


def forager(world: World) -> Character | None:
    if chosen := _chosen(world, journey(world).forager):
        return chosen
    return best_at(world, Trial("forage", "plains"), leader.id if (leader := guide(world)) else "")


def appoint(scene: Scene) -> None:
    """As a journey begins, so that the duties do not change hands from hour to hour."""
    leader, gatherer = guide(scene), forager(scene)
    change_journey(scene, guide=leader.id if leader else "", forager=gatherer.id if gatherer else "")


def watches(world: World) -> dict[Watch, list[Character]]:
    """Whoever has not chosen takes the emptiest, and whoever never sleeps keeps them all."""
    chosen, kept = journey(world).watches, {watch: list[Character]() for watch in WATCHES}
    never_sleeps = journey_rules(world).travellers.never_sleeps
    for who in sorted(world.present(Character), key=lambda who: who.id not in chosen):
        if (watch := chosen.get(who.id)) == "sleep":
            continue
        for each in WATCHES if never_sleeps(who) else [watch or min(WATCHES, key=lambda it: len(kept[it]))]:
            kept[each].append(who)
    return kept


class TakeDuty(Action, frozen=True, kw_only=True):
    """Guide the party on the road, forage for it, or keep one of the night's three watches."""

    verb = "duty"
    title = "Take a duty"
    page = "region"
    open_to = "players"

    who: Annotated[str, Ask("Who takes it", arg=True, pick=Character, where=in_party, own=True)]
    duty: Annotated[Duty, Ask("Nobody both guides and forages, unless they are alone", arg=True)]

    def apply(self, scene: Scene) -> None:
        stored, who = journey(scene), scene.get(Character, self.who)
        if self.duty == "guide":
            change_journey(scene, guide=who.id, forager=stored.forager * (stored.forager != who.id))
        elif self.duty == "forage":
            change_journey(scene, forager=who.id, guide=stored.guide * (stored.guide != who.id))
        else:
            change_journey(scene, watches=stored.watches | {who.id: self.duty})
        scene.say(f"{who.name} {_DOES[self.duty]}.", rule="duties", about=[who])
