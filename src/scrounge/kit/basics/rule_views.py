"""The Options and Reference pages. Only the terminal, where they are typed, shows ids."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from scrounge.kit.basics.notes import Annotate
from scrounge.kit.buttons import button
from scrounge.kit.records import Note
from scrounge.kit.reference import printed_tables, rolled_tables
from scrounge.kit.rulebook import STANDINGS, Choice, Rule, Standing
from scrounge.kit.views import Badge, Block, Button, CustomBlock, Row, Rows, Section, Table
from scrounge.kit.world import World
from scrounge.names import worded


class OptionLine(Struct, frozen=True):
    id: str
    name: str
    rule: str
    value: str
    default: str
    choices: dict[str, str]
    """With none, it is a number."""


class OptionList(CustomBlock, frozen=True):
    template = "options.html"
    has_buttons = False

    subjects: dict[str, list[OptionLine]]

    def fallback(self) -> Iterator[Block]:
        for subject, options in self.subjects.items():
            yield Section(subject, [Rows([_option_row(each) for each in options])])


class RuleText(CustomBlock, frozen=True):
    """A rule, with its options and whatever the GM has ruled on it."""

    template = "rule.html"

    id: str
    name: str
    standing: Standing
    text: str
    rulings: Sequence[str]
    options: Sequence[OptionLine]
    annotate: Button | None

    def fallback(self) -> Iterator[Block]:
        yield Rows([self.row()])

    def row(self) -> Row:
        badges = [Badge(STANDINGS[self.standing], "warn" if self.standing == "unverified" else "quiet")]
        badges += [Badge(f"{option.id} = {option.value}") for option in self.options]
        text = self.text + "".join(f" The GM rules: {ruling}" for ruling in self.rulings)
        return Row(f"{self.id}: {self.name}", text, badges, [self.annotate] if self.annotate else [])


class Reference(CustomBlock, frozen=True):
    template = "reference.html"
    has_buttons = False

    subjects: dict[str, list[RuleText]]
    tables: dict[str, list[Table]]

    def fallback(self) -> Iterator[Block]:
        for heading, listed in self.tables.items():
            yield Section(heading, [Section(table.title, [table], folded=True) for table in listed])
        for subject, rules in self.subjects.items():
            yield Section(subject, [Rows([rule.row() for rule in rules])], folded=True)


def _option_row(option: OptionLine) -> Row:
    choices = f": {', '.join(option.choices)}" * bool(option.choices)
    now = Badge(option.value, "" if option.value == option.default else "warn")
    return Row(option.name, f"{option.id}, by default {option.default}{choices}", [now], rule=option.rule)


def _option_line(world: World, option: Choice) -> OptionLine:
    choices = {each: worded(each) for each in option.choices}
    return OptionLine(option.id, option.name, option.rule, world.option(option.id), option.default, choices)


def options_page(world: World) -> Iterator[Block]:
    book = world.game.rulebook
    subjects: dict[str, list[OptionLine]] = {}
    for option in book.options.values():
        subjects.setdefault(book.rules[option.rule].subject, []).append(_option_line(world, option))
    yield OptionList(dict(sorted(subjects.items())))


def rule_texts(world: World, rules: Iterable[Rule]) -> Iterator[RuleText]:
    notes, options = [note for note in world.all(Note) if note.rule], world.game.rulebook.options.values()
    for rule in rules:
        rulings = [note.text for note in notes if note.rule == rule.id]
        lines = [_option_line(world, option) for option in options if option.rule == rule.id]
        annotate = button(world, Annotate, "Add my ruling", rule=rule.id) if world.seat.is_gm else None
        yield RuleText(rule.id, rule.name, rule.standing, rule.text, rulings, lines, annotate)


def rules_by_standing(world: World) -> Reference:
    rules = list(rule_texts(world, world.game.rulebook.rules.values()))
    groups = {title: [rule for rule in rules if rule.standing == standing] for standing, title in STANDINGS.items()}
    groups[STANDINGS["ruling"]].sort(key=lambda rule: (len(rule.id), rule.id))
    return Reference({title: listed for title, listed in groups.items() if listed}, {})


def reference_page(world: World) -> Iterator[Block]:
    rules = sorted(world.game.rulebook.rules.values(), key=lambda rule: (rule.subject, rule.name.casefold()))
    subjects: dict[str, list[RuleText]] = {}
    for rule, text in zip(rules, rule_texts(world, rules), strict=True):
        subjects.setdefault(rule.subject, []).append(text)
    printed = printed_tables(world)
    groups = {"Tables": printed, "Tables to roll on": rolled_tables(world, printed)}
    yield Reference(subjects, {title: sorted(its, key=lambda it: it.title) for title, its in groups.items() if its})
