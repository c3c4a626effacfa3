"""Plays a campaign at random: it presses the buttons on the pages, fills in any form, and edits any value."""

from collections import Counter, defaultdict
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from scrounge import Damaged, Refusal, Seat, Upload
from scrounge.campaign.drafts import Drafts
from scrounge.kit import pages
from scrounge.kit.admission import may_give, pickable
from scrounge.kit.basics.editing import values_of
from scrounge.kit.commands import Action
from scrounge.kit.forms import fields_of
from scrounge.kit.records import Character, Owed, Record
from scrounge.kit.seats import GM, SCREEN
from scrounge.kit.views import buttons_in

SAMPLES = Path(__file__).parent / "samples"
FILES = [Upload(path.name, path.read_bytes()) for path in sorted(SAMPLES.rglob("*.*")) if path.suffix != ".jsonl"]

HOSTILE = '<script>alert(1)</script>"\'; DROP TABLE log; =1+1 #import "x" [bold]{{7*7}}\x1b[2J ../Ζωή'
ODD_WORDS = (HOSTILE, "none", "0", "-1", "²", "٣", "ß" * 900, "(", "\0", "nan", "1d1-9", "1/0", "999d999", "9" * 15)
ODD_NUMBERS = ("0", "-1", "1", "7", "1000", "-1000", "1000000", "9" * 15, "-" + "9" * 15)
WORDS = ("1", "3", "2d6", "1d6 killing", "A4", "A3+B1", "yes", "Stealth", "Scrap", "5 gp")
SMALL = (0, 1, 1, 2, 2, 3, 4, 6, 11, -1, -3)

FEW_FIGHTS = {"fights": 3, "workers": 1}


class Move(NamedTuple):
    seat: Seat
    verb: str
    fields: dict


class Memory:
    """What a monkey learns of a game, and takes from one evening to the next."""

    def __init__(self):
        self.ran = Counter()
        self.worked = defaultdict(list)
        """By a command and its field, values that it has taken or that a button has offered."""
        self.files = list(FILES)

    def learn(self, verb, fields):
        for name, given in fields.items():
            for value in given if isinstance(given, list | tuple) else [given]:
                if value not in self.worked[verb, name] and value not in ODD_WORDS:
                    self.worked[verb, name].append(value)


class Monkey:
    def __init__(self, campaign, seed, memory=None, wildness=0.1):
        """`wildness` is the share of values that are extreme or hostile."""
        self.campaign, self.random, self.wildness = campaign, Random(seed), wildness
        self.memory = memory or Memory()
        self.drafts = Drafts(campaign)
        self.draft = self.drafts.start("monkey").id
        self.move = None
        """The latest, for the report of a crash."""
        self.theme = self.random.choice([command.page for command in campaign.game.commands.values()])
        """The page whose commands it favours, so that a fight or a repair gets somewhere."""

    def set_house_rules(self):
        for option in self.campaign.game.rulebook.options.values():
            if self.random.random() < 0.5:
                value = self.random.choice(option.choices or (option.low, option.high, option.default))
                with suppress(Refusal):
                    self.campaign.do("set", option=option.id, value=str(value))

    def pick_a_fight(self):
        self.theme = "fight"
        for verb in ("bring-on", "appear", "start-fight"):
            self._first_to_run(self.filled(GM, verb) for _ in range(5))

    def insist_on(self, verb, until=lambda: True):
        """Try a command until it runs, so that a test which needs it does not depend on luck."""
        return any(self._first_to_run([self.filled(GM, verb)]) and until() for _ in range(500))

    def play(self):
        """Try one command until it runs, or often enough. Anything but a Refusal is a fault."""
        seat = GM if self.random.random() < 0.75 else self.random.choice(seats(self.campaign)[2:] or [GM])
        way = self.random.choices((self._any_form, self._any_button, self._any_edit), (5, 4, 10 * self.wildness))[0]
        if self._first_to_run(way(seat)) and self.random.random() < 0.15 and self._repeatable(self.move.verb):
            # Some things come only of doing the same again and again, as a mutation does of radiation.
            for _ in range(6):
                self._first_to_run([self.move])

    def try_the_untried(self):
        """Some commands fit only a passing moment, such as a grab, so a trial tries them at every moment."""
        untried = [it for it in self.campaign.game.commands.values() if not self.memory.ran[it.key()]]
        for command in self.random.sample(untried, min(5, len(untried))):
            if may_give(GM, command):
                self._first_to_run([self.filled(GM, command.key())])
        for owed in self.campaign.world().all(Owed):
            if not self.memory.ran[owed.options[0].verb] and self.random.random() < 0.05:
                self._first_to_run(self._pressed(GM, list(buttons_in(self.campaign.page(pages.BANNER)))))

    def _repeatable(self, verb):
        return issubclass(self.campaign.game.commands[verb], Action) and verb not in ("generate", "draft.make-one")

    def _first_to_run(self, moves):
        for move in moves:
            self.move = move
            try:
                self.make(move)
            except Damaged:
                raise
            except Refusal:
                continue
            self.memory.ran[move.verb] += 1
            self.memory.learn(move.verb, move.fields)
            return True
        return False

    def make(self, move):
        seat, verb, fields = move
        command = self.campaign.game.commands[verb]
        faces = self.random.choices((1, 2, 3, 4, 6, 20), k=self.random.choice((0,) * 9 + (1, 1, 3)))
        if command.open_to == "draft":
            self.drafts.step(self.draft, verb, fields, seat=seat, dice=faces)
            if self.random.random() < 0.1:
                self.memory.files.append(self.drafts.file(self.draft))
        elif issubclass(command, Action):
            if self.random.random() < 0.1:
                with suppress(Refusal):
                    self.campaign.odds(verb, fields, seat=seat)
            self.campaign.do(verb, fields, seat=seat, dice=faces, anyway=self.random.random() < 0.7)
            self.acted()
        elif file := self.campaign.ask(verb, fields, seat=seat).file:
            self.receive(file)

    def acted(self):
        """Called after each entry of the log."""

    def receive(self, file):
        """What was downloaded gets uploaded again."""
        if isinstance(file, Upload):
            self.memory.files.append(file)

    def _any_form(self, seat):
        """Commands that have seldom run get more tries."""
        commands = {verb: it for verb, it in self.campaign.game.commands.items() if may_give(seat, it)}
        themed = [verb for verb, it in commands.items() if it.page == self.theme and issubclass(it, Action)]
        (verb,) = self.random.choices(list(commands), [1 / (1 + self.memory.ran[verb]) for verb in commands])
        if themed and self.random.random() < 0.4:
            verb = self.random.choice(themed)
        for _ in range(5):
            yield self.filled(seat, verb)

    def _any_button(self, seat):
        self.move = seat, "page", None
        return self._pressed(seat, list(buttons_in(self._any_page(seat))))

    def _pressed(self, seat, buttons):
        if verbs := sorted({button.verb for button in buttons}):
            (verb,) = self.random.choices(verbs, [1 / (3 + self.memory.ran[verb]) for verb in verbs])
            buttons = [button for button in buttons if button.verb == verb]
            for button in self.random.sample(buttons, min(3, len(buttons))):
                self.memory.learn(verb, button.args)
                yield self.filled(seat, verb, button.args, button.ask)

    def _any_edit(self, _):
        world = self.campaign.world()
        kinds = [records for kind in world.game.records.values() if kind.by_hand and (records := world.all(kind))]
        record = self.random.choice(self.random.choice(kinds))
        for path, old in self.random.choices(list(values_of(record).items()), k=3):
            yield Move(GM, "edit", {"what": record.id, "field": path, "value": self.random.choice(edits_of(old))})

    def _any_page(self, seat):
        world, chance = self.campaign.world(seat), self.random.random()
        if chance < 0.2:
            return self.drafts.page(self.draft, seat)
        if chance < 0.5 and (records := world.all(self.random.choice((Character, Record)))):
            return list(pages.tabs(world, self.random.choice(records)).values())
        ids = list(pages.pages(world))
        favourites = [pages.BANNER, *(id for id in ids if id in ("fight", self.theme))]
        return pages.page(world, self.random.choice(ids + favourites * 4))

    def filled(self, seat, verb, given=(), asked=()):
        command, fields = self.campaign.game.commands[verb], dict(given)
        world = self.drafts.world(self.draft, seat) if command.open_to == "draft" else self.campaign.world(seat)
        brief = FEW_FIGHTS if getattr(command, "slow", False) else {"count": 2} if verb == "generate" else {}
        extras = self.random.choice((0, 0.15, 0.5))
        for field in fields_of(command):
            if field.name in brief:
                fields[field.name] = brief[field.name]
                continue
            wanted = field.name not in fields if field.required else self.random.random() < extras
            if (wanted or field.name in asked) and (seat.is_gm or not field.ask.gm):
                values = [self._value(verb, field, world) for _ in range(self.random.randint(1, 1 + field.many))]
                fields[field.name] = values if field.many else values[0]
        return Move(seat, verb, fields)

    def _value(self, verb, field, world):
        ask, choose, wild = field.ask, self.random.choice, self.random.random() < self.wildness
        if ask.pick:
            return choose([*(record.id for record in pickable(field, world)), *ask.places] or ["nobody"])
        if field.choices or field.kind is bool:
            return choose(field.choices or (True, False))
        if field.kind in (int, float):
            if wild:
                return choose((ask.low, ask.high, self.random.randint(ask.low, ask.high)))
            return min(max(choose(SMALL), ask.low), ask.high)
        if wild and field.kind is str:
            return choose(ODD_WORDS)
        if (worked := self.memory.worked[verb, field.name]) and self.random.random() < 0.4:
            return choose(worked)
        if field.kind is Upload:
            return choose(choose((FILES, self.memory.files)))
        if ask.long and self.random.random() < 0.5:
            return choose(self.memory.files).data.decode(errors="replace")
        return choose((ask.suggest and list(ask.suggest(world))) or WORDS)


def edits_of(old):
    """What a GM might type over a value."""
    if isinstance(old, bool):
        return ("yes", "no")
    return ODD_NUMBERS if isinstance(old, int | float) else (*ODD_WORDS, "2d6", "dead", "foe", "a; b")


def seats(campaign):
    party = campaign.world().party(Character)
    return [GM, SCREEN, *(Seat(role="player", name="Pat", characters=(who.id,)) for who in party[:2])]


def draw_everything(campaign, records=None):
    """Every page of each kind of seat, and the own pages of some records or of all."""
    for seat in seats(campaign)[:3]:
        world = campaign.world(seat)
        for id in (pages.BANNER, *pages.pages(world)):
            pages.page(world, id)
        for record in world.all(Record):
            if records is None or record.id in records:
                pages.tabs(world, record)


@contextmanager
def fixed_luck(seed):
    """Players cannot give a seed, and secret ids are salted, so both are fixed from below."""
    seeds = count(seed << 32)
    with (
        patch("scrounge.dice.source.Random", lambda given: Random(next(seeds) if given is None else given)),
        patch("scrounge.campaign.campaign.token_hex", lambda size: "00" * size),
    ):
        yield


@contextmanager
def taken_back(campaign):
    """Whatever is done inside leaves no trace."""
    before = campaign.ledger.state()
    campaign.store.rows("BEGIN")
    try:
        yield
    finally:
        campaign.store.db.rollback()
        if campaign.ledger.state() is not before:
            campaign.ledger.forget()
