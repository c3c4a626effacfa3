"""Questions that play a fight many times, against the party as it stands."""

from itertools import groupby
from typing import Annotated, ClassVar

from scrounge.errors import Refusal
from scrounge.forecast.balance import even_fight
from scrounge.forecast.simulator import FIGHTS, MOST_FIGHTS, simulate
from scrounge.formats import toml
from scrounge.formats.upload import Upload
from scrounge.games.wasteland.foes.game import NOWHERE, Lineup, Venue, find_foe, foe_names, foe_rules
from scrounge.games.wasteland.foes.on_table import MOST_FOES, FoeName, HowMany
from scrounge.games.wasteland.foes.prepared import PreparedFight, lineup, venue
from scrounge.games.wasteland.foes.rating import contest_of, is_on_a_map
from scrounge.games.wasteland.foes.report import report
from scrounge.kit.commands import Answer, Question
from scrounge.kit.forms import Ask
from scrounge.kit.records import Character, active
from scrounge.kit.views import Chart, Text, chance_bar
from scrounge.kit.world import World

Fights = Annotated[int, Ask("How many fights to play", low=1, high=MOST_FIGHTS)]

_FIGHTS = 2_000
_FIGHTS_ON_A_MAP = 200


def _on_the_table(world: World) -> tuple[Lineup, Venue]:
    listing_of = foe_rules(world).listing_of
    foes = [each for each in world.all(Character) if each.side == "foe" and active(each) and listing_of(each)]
    hidden = tuple(place for place, each in enumerate(foes) if each.hidden and not getattr(each, "lurking", False))
    where = Venue(foes=tuple(each.id for each in foes), hidden=hidden)
    return [(listing, len(list(alike))) for listing, alike in groupby(foes, listing_of)], where


class SimulateFight(Question, frozen=True, kw_only=True):
    """Play a fight many times against the party as it stands. With none named, it is the foes on the table, unhurt."""

    verb: ClassVar[str] = "simulate-fight"
    title: ClassVar[str] = "Simulate a fight"
    page: ClassVar[str] = "odds"
    slow: ClassVar[bool] = True

    prepared: Annotated[str, Ask("A prepared fight", arg=True, pick=PreparedFight)] = ""
    foe: Annotated[str, Ask("A foe from the list, instead or besides", suggest=foe_names)] = ""
    count: HowMany = 1
    fights: Annotated[int | None, Ask("How many to play: 2,000, or 200 on a map", low=1, high=MOST_FIGHTS)] = None
    seed: Annotated[int | None, Ask("For the same result each time", low=0, high=10**12)] = None

    def answer(self, world: World) -> Answer:
        besides = [(find_foe(world, self.foe), self.count)] if self.foe else []
        if self.prepared:
            prepared = world.get(PreparedFight, self.prepared)
            named, where = lineup(world, prepared), venue(prepared)
        else:
            named, where = ([], NOWHERE) if besides else _on_the_table(world)
        if not (named or besides or self.prepared):
            raise Refusal("No foes are on the table. Name a prepared fight, or a foe and how many.", field="prepared")
        contest = contest_of(world, [*named, *besides], where)
        fights = self.fights or (_FIGHTS_ON_A_MAP if is_on_a_map(contest) else _FIGHTS)
        return report(world, simulate(contest, fights, self.seed, progress=world.progress))


class EvenFight(Question, frozen=True, kw_only=True):
    """Find how many of a foe would beat the party as it stands about half of the time."""

    verb: ClassVar[str] = "even-fight"
    title: ClassVar[str] = "How many make an even fight?"
    page: ClassVar[str] = "odds"
    slow: ClassVar[bool] = True

    foe: FoeName
    fights: Annotated[int, Ask("Fights to play for each number tried", low=1, high=MOST_FIGHTS)] = 400
    seed: Annotated[int | None, Ask("For the same result each time", low=0, high=10**12)] = None

    def answer(self, world: World) -> Answer:
        foe = find_foe(world, self.foe)
        balance = even_fight(
            lambda count: contest_of(world, [(foe, count)]), self.fights, self.seed, MOST_FOES, world.progress
        )
        wins = {count: next(iter(forecast.wins.values())) for count, forecast in balance.tried.items()}
        nearest = wins[balance.foes]
        if balance.foes == 1 and nearest.share < 0.35:
            verdict = f"Even one {foe.name} is too many"
        elif balance.foes == MOST_FOES and nearest.share > 0.65:
            verdict = f"Even {MOST_FOES} × {foe.name} are too few"
        else:
            verdict = f"{balance.foes} × {foe.name} comes nearest to an even fight"
        bars = [chance_bar(str(count), share.share) for count, share in wins.items()]
        return Answer(
            blocks=[
                Text(f"{verdict}: the party wins {nearest}."),
                Chart("The party's chance to win, by the number of foes", bars),
                Text(
                    f"An even fight is one that the party loses half of the time. {foe_rules(world).tactics}", "quiet"
                ),
            ],
            facts={"count": balance.foes, "wins": {str(count): share.share for count, share in wins.items()}},
        )


class SimulateFile(Question, frozen=True, kw_only=True):
    """Play the fight in an encounter file many times."""

    verb = "simulate"
    title = "Simulate an encounter file"
    page = "odds"
    slow = True

    file: Annotated[Upload, Ask("An encounter's TOML file", arg=True)]
    fights: Fights = FIGHTS
    seed: Annotated[int | None, Ask("For the same result each time", low=-(10**18), high=10**18)] = None
    workers: Annotated[int | None, Ask("How many cores to use; all unless given", low=1, high=256)] = None

    def answer(self, world: World) -> Answer:
        contest = world.game.contest(world, toml.read(self.file))
        return report(world, simulate(contest, self.fights, self.seed, self.workers, world.progress))
