"""The builder's steps that concern the character as a whole."""

from typing import Annotated, Literal

from msgspec.structs import asdict, replace

from scrounge.errors import Refusal
from scrounge.formats.upload import Upload
from scrounge.games.hero.characteristics import NAMES, Characteristics
from scrounge.games.phoenix.build.build import Build
from scrounge.games.phoenix.build.origins import background_named, origin_name
from scrounge.games.phoenix.build.profile import profile
from scrounge.games.phoenix.build.settings import settings_of
from scrounge.games.phoenix.creation.builder.draft import MOST_VERSIONS, Draft, PlainStep, Stage, Step, dressed
from scrounge.games.phoenix.creation.builder.words import words
from scrounge.games.phoenix.creation.buying import with_characteristic, with_origin
from scrounge.games.phoenix.creation.generating import role_names
from scrounge.games.phoenix.creation.generator import Wanted, generate, rounded_out
from scrounge.games.phoenix.creation.roles import background_typed, random_name
from scrounge.games.phoenix.creation.sheets import open_sheet
from scrounge.games.phoenix.play.finds import category_names, roll_kit
from scrounge.games.phoenix.records import Character
from scrounge.games.phoenix.rules.salvage import category_named, shopping_list
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import counted, fold, match


class Go(PlainStep, frozen=True, kw_only=True):
    """Turn to another part of the builder."""

    verb = "go"

    stage: Stage

    def take(self, scene: World, draft: Draft) -> Draft:
        return replace(draft, stage=self.stage, editing="")


class Name(Step, frozen=True, kw_only=True):
    """Name the character, and say who they are."""

    verb = "name"

    name: Annotated[str, Ask(label="Character's name")]
    notes: Annotated[str, Ask("Looks, history, anything. Between you and the GM", label="Backstory", long=True)] = ""

    def take(self, scene: Scene, draft: Draft) -> Draft:
        if len(self.name) > 200 or len(self.notes) > 100_000:
            raise Refusal("A name has 200 characters at most, and notes 100,000.", field="name")
        return replace(draft, name=self.name, backstory=self.notes or draft.backstory)


class MakeUpName(Step, frozen=True, kw_only=True):
    """Give the character a name that suits their origin."""

    verb = "make-up-name"
    invents = True

    def take(self, scene: Scene, draft: Draft) -> Draft:
        return replace(draft, name=_free_name(scene, replace(draft.build, origin=draft.build.origin or "Topsider")))


def _free_name(scene: Scene, build: Build) -> str:
    return random_name(build, {fold(each.name) for each in scene.party(Character) if not each.hidden}, scene.dice)


class Backstory(Step, frozen=True, kw_only=True):
    """Say who the character is."""

    verb = "backstory"

    text: Annotated[str, Ask("Between you and the GM", label="Backstory", long=True)] = ""

    def take(self, scene: Scene, draft: Draft) -> Draft:
        if len(self.text) > 100_000:
            raise Refusal("A backstory has 100,000 characters at most.", field="text")
        return replace(draft, backstory=self.text)


class Origin(Step, frozen=True, kw_only=True):
    """Choose the origin, a Topsider's high maximum or a TMP member's vocation."""

    verb = "origin"

    origin: Literal["TMP", "Topsider"]
    high_maximum: Literal["STR", "DEX", "CON", "INT", "EGO", "PRE"] | None = None
    vocation: Annotated[str, Ask("Their job before the war, like Pharmacist")] = ""

    def take(self, scene: Scene, draft: Draft) -> Draft:
        old = draft.build
        build = replace(old, high_maximum=self.high_maximum or old.high_maximum, vocation=self.vocation or old.vocation)
        draft = draft.put_by() if old.origin not in ("", self.origin) else draft
        return replace(draft, build=with_origin(build, self.origin))


class TakeBackground(PlainStep, frozen=True, kw_only=True):
    """Take a background, or drop it."""

    verb = "background"

    background: str
    drop: bool = False

    def take(self, scene: World, draft: Draft) -> Draft:
        backgrounds = list(draft.build.backgrounds)
        if not self.drop:
            taken = background_typed(self.background)
            backgrounds += [taken.id] * bool(taken.repeat or taken.id not in backgrounds)
        elif (id := known.id if (known := background_named(self.background)) else self.background) in backgrounds:
            backgrounds.remove(id)
        return replace(draft, build=replace(draft.build, backgrounds=tuple(backgrounds)))


class SetCharacteristic(PlainStep, frozen=True, kw_only=True):
    """Set a characteristic."""

    verb = "characteristic"

    characteristic: Annotated[str, Ask(suggest=lambda world: NAMES)]
    value: Annotated[int, Ask(low=0, high=1000)]

    def take(self, scene: World, draft: Draft) -> Draft:
        name = match(self.characteristic, NAMES, "characteristic")
        return replace(draft, build=with_characteristic(draft.build, name, self.value))


class Spread(Step, frozen=True, kw_only=True):
    """Set every characteristic, to a spread that is worth starting from."""

    verb = "spread"

    spread: Annotated[str, Ask(suggest=lambda world: words().spreads)]

    def take(self, scene: Scene, draft: Draft) -> Draft:
        values = words().spreads[match(self.spread, words().spreads, "spread")]
        return replace(draft, build=replace(draft.build, characteristics=Characteristics(**values)))


class RoundOut(Step, frozen=True, kw_only=True):
    """Spend the points that are left on characteristics, and on the skills that the character has."""

    verb = "round-out"

    def take(self, scene: Scene, draft: Draft) -> Draft:
        if (build := rounded_out(draft.build, settings_of(scene))) == draft.build:
            raise Refusal("There is nothing more to raise within the rules.")
        return replace(draft.put_by(), build=build)


class SetMoney(PlainStep, frozen=True, kw_only=True):
    """Set the points of Money."""

    verb = "money"

    money: Annotated[int | None, Ask(low=0, high=15)] = None
    by: Annotated[int, Ask("So much more", low=-15, high=15)] = 0

    def take(self, scene: World, draft: Draft) -> Draft:
        money = (draft.build.money if self.money is None else self.money) + self.by
        return replace(draft, build=replace(draft.build, money=min(15, max(0, money))))


class RollGear(Step, frozen=True, kw_only=True):
    """Spend gear points on one salvage table or, with none named, spend them all."""

    verb = "roll-gear"

    category: Annotated[str, Ask("Which table", suggest=category_names)] = ""

    def take(self, scene: Scene, draft: Draft) -> Draft:
        left = settings_of(scene).gear_points_left(draft.build)
        tables = [category_named(self.category)] if self.category else shopping_list(left)
        cost = sum(table.cost for table in tables)
        if not 0 < cost <= left:
            raise Refusal(f"That costs more than the {counted(max(left, 0), 'gear point')} left.")
        user = None if self.category else profile(draft.build)
        finds = [found for _, found in roll_kit(scene, tables, user, draft.rolled)]
        for found in finds:
            scene.say(found.told, rule="P10")
        return replace(
            draft,
            rolled=(*draft.rolled, *(found.owned for found in finds)),
            rolled_points=draft.rolled_points + cost,
            covered=len(finds) if len(finds) > 1 else 0,
            build=replace(draft.build, gear_points_spent=draft.build.gear_points_spent + cost),
        )


class MakeOne(Step, frozen=True, kw_only=True):
    """Fill in a whole character, to play as they are or to change."""

    verb = "make-one"
    invents = True
    replaces = True

    role: Annotated[str, Ask("Any, unless given", suggest=role_names)] = ""

    def take(self, scene: Scene, draft: Draft) -> Draft:
        settings = settings_of(scene)
        role, build = generate(Wanted(settings.starting_points, role=self.role), draft.rolled, settings, scene.dice)
        name = _free_name(scene, build)
        calling = f"{origin_name(build.origin)} {role.name.lower()}"
        scene.say(f"{name} is a {calling}. Change whatever you like, and roll their gear.")
        return replace(
            _blank(draft),
            name=name,
            backstory=f"{role.name}. {role.description}",
            build=build,
            stage="Gear",
            ready_made=True,
        )


class UploadFile(Step, frozen=True, kw_only=True):
    """Open a character's .toml file, or a Hero Designer .hdc."""

    verb = "upload"

    file: Annotated[Upload, Ask("A .toml or .hdc file")]

    def take(self, scene: Scene, draft: Draft) -> Draft:
        sheet = open_sheet(scene, self.file)
        # Waivers and experience are the GM's to give.
        build = sheet.build if scene.seat.is_gm else replace(sheet.build, waivers=(), experience=0, corrections=0)
        rolled = (*draft.rolled, *dressed(draft.rolled))
        brought = tuple(owned for owned in sheet.gear if owned not in rolled)
        if not scene.seat.is_gm:
            brought = tuple(replace(owned, gm_notes="") for owned in brought if not owned.hidden)
        scene.say(
            f"{sheet.name} is open.{' Their experience and waivers are left to the GM.' * (build != sheet.build)}"
        )
        return replace(
            _blank(draft),
            name=sheet.name,
            player=sheet.player,
            backstory=sheet.notes,
            build=build,
            brought=brought,
            stage="Review",
        )


class StartOver(Step, frozen=True, kw_only=True):
    """Clear every choice. Gear that was rolled stays."""

    verb = "start-over"

    def take(self, scene: Scene, draft: Draft) -> Draft:
        return _blank(draft)


class GoBack(Step, frozen=True, kw_only=True):
    """Go back to an earlier version, the latest unless one is given. The present one is put by in its turn."""

    verb = "go-back"
    replaces = True

    version: Annotated[int | None, Ask("Counting from the oldest", low=1, high=MOST_VERSIONS)] = None

    def take(self, scene: Scene, draft: Draft) -> Draft:
        earlier, at = list(draft.earlier), self.version or len(draft.earlier)
        if not 0 < at <= len(earlier):
            raise Refusal("There is no such version to go back to.")
        version = earlier.pop(at - 1)
        scene.say(f"Back to {version.name or 'the earlier version'}. Gear that was rolled stays.")
        return replace(_blank(replace(draft, earlier=tuple(earlier))), **asdict(version), stage="Review")


def _blank(draft: Draft) -> Draft:
    return Draft(id=draft.id, rolled=draft.rolled, rolled_points=draft.rolled_points, earlier=draft.put_by().earlier)


STEPS = (
    Go,
    Name,
    MakeUpName,
    Backstory,
    Spread,
    RoundOut,
    Origin,
    TakeBackground,
    SetCharacteristic,
    SetMoney,
    RollGear,
    MakeOne,
    UploadFile,
    StartOver,
    GoBack,
)
