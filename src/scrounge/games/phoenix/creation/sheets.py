"""Character files coming into a campaign and going out of it."""

from pathlib import Path

from msgspec.structs import replace

from scrounge.errors import Refusal
from scrounge.formats.upload import Upload
from scrounge.games.hero.parts import id_of
from scrounge.games.hero.skill import Skill
from scrounge.games.phoenix.build.build import Build
from scrounge.games.phoenix.build.origins import campaign_skills
from scrounge.games.phoenix.build.settings import settings_of
from scrounge.games.phoenix.build.traits import traits_of
from scrounge.games.phoenix.creation import points
from scrounge.games.phoenix.creation.balance import tell_balance
from scrounge.games.phoenix.creation.buying import settled, with_origin, within_limits
from scrounge.games.phoenix.creation.file import Sheet, Wounds, read_sheet, write_sheet
from scrounge.games.phoenix.creation.findings import findings
from scrounge.games.phoenix.creation.foci import gear_of, with_foci
from scrounge.games.phoenix.creation.ledger import Ledger, ledger_of
from scrounge.games.phoenix.creation.progress import as_filed, undone
from scrounge.games.phoenix.gear.inventory import as_owned, give
from scrounge.games.phoenix.play.powers.abilities import abilities_of
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.gear import Owned
from scrounge.kit import records
from scrounge.kit.game import Finding, Report
from scrounge.kit.scene import Scene
from scrounge.kit.views import Row, Rows, Section, Stat, Stats
from scrounge.kit.world import World
from scrounge.names import counted, fold, listed


def own_skills(world: World) -> tuple[Skill, ...]:
    return campaign_skills(world.content(Skill).values())


def audit(world: World, build: Build, whole: bool = True) -> tuple[Ledger, list[Finding]]:
    """A build added up and checked by the campaign's options. One that is not `whole` lacks private complications."""
    settings = settings_of(world) if whole else settings_of(world)._replace(shortfall_costs=False)
    ledger = ledger_of(build, settings)
    return ledger, findings(build, ledger, settings)


def open_sheet(world: World, file: Upload) -> Sheet:
    """A .toml or an .hdc file. A character without a name has the file's."""
    if file.suffix == ".hdc":
        from scrounge.games.phoenix.creation.designer import read_hdc

        sheet = read_hdc(file)
    else:
        sheet = read_sheet(file)
    build = within_limits(settled(sheet.build, own_skills(world)), file.name)
    return replace(sheet, name=sheet.name or Path(file.name).stem[:200], build=build)


def namesake(world: World, name: str) -> Character | None:
    """Whom a file of this name would update. Never someone hidden: a player's draft may have hit on their name."""
    living = (each for each in world.all(Character) if each.status == "active" and not each.foe and not each.hidden)
    return next((each for each in living if fold(each.name) == fold(name) and each.side != "foe"), None)


class PhoenixSheets:
    suffixes: tuple[str, ...] = (".hdc",)

    def check(self, world: World, file: Upload) -> Report:
        sheet = open_sheet(world, file)
        ledger, found = audit(world, sheet.build)
        parts = Stats([Stat(points.SECTIONS[section], str(cost)) for section, cost in points.subtotals(ledger).items()])
        gaps = {each.name: list(each.gaps) for each in abilities_of(sheet.build) if each.gaps}
        rows = Rows([Row(name, "; ".join(each)) for name, each in gaps.items()])
        unapplied = [Section("Not applied in play", [rows], folded=True)] * bool(gaps)
        return Report(
            name=sheet.name,
            findings=found,
            facts={**points.facts(sheet.build, ledger, settings_of(world), sheet.ids), "not_applied": gaps},
            blocks=[points.totals(sheet.build, ledger), parts, *points.workings(ledger), *unapplied],
        )

    def add(self, scene: Scene, file: Upload) -> Character:
        sheet = open_sheet(scene, file)
        if old := namesake(scene, sheet.name):
            character = _update(scene, old, sheet)
            news = "is updated from the file, and keeps their wounds and gear"
        else:
            character, news = enlist(scene, sheet, "party"), "joins the party"
        ledger, found = audit(scene, character.build)
        errors = sum(finding.severity == "error" for finding in found)
        verdict = f", with {counted(errors, 'error')} for the GM to look at" if errors else ""
        told = f"{character.name} {news}: {ledger.total}"
        tell_balance(scene, character, f"{told} of {ledger.budget} points{verdict}.", f"{told} points.")
        return character

    def save(self, world: World, character: records.Character) -> str:
        who = world.get(Character, character.id)
        if who.foe:
            raise Refusal(f"{who.name} has a stat line, not a character sheet.")
        gear = tuple(
            replace(as_owned(world, item), downloaded_as=item.name) for item in world.held_within(Item, (who.id,))
        )
        wounds = Wounds(who.stun_lost, who.body_lost, who.end_lost)
        return write_sheet(
            Sheet(
                name=who.name,
                player=who.player,
                notes=who.backstory,
                gm_notes=who.notes,
                build=who.build,
                wounds=wounds,
                gear=gear,
            )
        )


def enlist(scene: Scene, sheet: Sheet, side: records.Side) -> Character:
    """A new character with their gear. A focus that the sheet's gear lists is as listed there."""
    wounds = sheet.wounds
    character = scene.put(
        Character(
            name=sheet.name,
            side=side,
            hidden=side != "party",
            player=sheet.player,
            backstory=sheet.notes,
            notes=sheet.gm_notes,
            build=sheet.build,
            build_filed=sheet.build,
            stun_lost=wounds.STUN,
            body_lost=wounds.BODY,
            end_lost=wounds.END,
            gear_filed=tuple(owned.name for owned in sheet.gear),
        )
    )
    give(scene, character.id, with_foci(sheet.build, sheet.gear))
    return character


def rebuild(scene: Scene, character: Character, build: Build) -> Character:
    """Change a build. New foci arrive, changed ones keep their condition, and those sold back go."""
    before = {each.name: each for each in gear_of(character.build)}
    after = {each.name: each for each in gear_of(build)}
    names = {each.id: name for name, each in before.items() if each.id}
    for item in scene.held_within(Item, (character.id,)):
        name = item.name if item.name in before else names.get(item.gear.key, "")
        if name in before and before[name] != after.get(name):
            _refit(scene, item, before[name], after.get(name))
    if new := give(scene, character.id, [each for name, each in after.items() if name not in before]):
        scene.say(f"{character.name} now has {listed(item.name for item in new)}.", rule="P11", about=[character, *new])
    changed = {each.name for each in set(character.traits) - set(traits_of(build))}
    effects = tuple(it for it in character.effects if it.by != character.id or it.name not in changed)
    return scene.change(character, build=build, effects=effects)


def _update(scene: Scene, old: Character, sheet: Sheet) -> Character:
    """Their wounds, their gear and the GM's notes stay. Whatever else has come of play goes only if the GM insists."""
    build = _carried_over(sheet.build, old.build)
    lost = list(undone(old.build_filed, old.build, build))
    if sheet.notes and old.backstory not in sheet.notes:
        lost.append("their present backstory")
    if lost:
        scene.protest(
            f"This file would cost {old.name} {listed(lost)}. To keep that, download them afresh and change that file."
        )
    else:
        build = replace(build, corrections=build.corrections or old.build.corrections)
    return scene.change(
        _with_new_gear(scene, rebuild(scene, old, build), sheet.gear),
        player=sheet.player or old.player,
        backstory=sheet.notes or old.backstory,
        notes=old.notes or sheet.gm_notes,
        build_filed=build if lost else as_filed(old.build_filed, old.build, build),
    )


def _with_new_gear(scene: Scene, character: Character, gear: tuple[Owned, ...]) -> Character:
    """What a download or an earlier file listed is not brought again: it may have been used up or traded since."""
    gear = tuple(owned for owned in gear if fold(owned.downloaded_as) != fold(owned.name))
    had = {*map(fold, character.gear_filed), *(fold(item.name) for item in scene.held_within(Item, (character.id,)))}
    if new := give(scene, character.id, [owned for owned in gear if fold(owned.name) not in had]):
        scene.say(f"{character.name} now has {listed(item.name for item in new)}.", about=[character, *new])
    filed = dict.fromkeys((*character.gear_filed, *(owned.name for owned in gear)))
    return scene.change(character, gear_filed=tuple(filed))


def _refit(scene: Scene, item: Item, was: Owned, owned: Owned | None) -> None:
    """Only the figures that the build has changed, so that the GM's own stand."""
    if owned and owned.kind == item.gear.kind:
        changed = {name: value for name, value in owned.figures().items() if value != getattr(was, name)}
        scene.change(
            item, gear=replace(item.gear, **changed), wears=item.wears if owned.wears == was.wears else owned.wears
        )
    elif item.paid:
        scene.use_up(item, item.count)
        give(scene, item.holder, [owned] if owned else [])


def _carried_over(new: Build, old: Build) -> Build:
    """What the campaign knows and a file may not: experience, waivers, and all that Hero Designer has no place for."""
    if not new.origin:
        sources = {id_of(power): power.source for power in old.powers}
        new = replace(
            new,
            backgrounds=new.backgrounds or old.backgrounds,
            powers=tuple(replace(power, source=power.source or sources.get(id_of(power), "")) for power in new.powers),
        )
    shared = {id_of(each): each.shared for each in old.complications}
    complications = tuple(replace(each, shared=shared.get(id_of(each), each.shared)) for each in new.complications)
    new = replace(new, complications=complications)
    new = replace(new, high_maximum=new.high_maximum or old.high_maximum, vocation=new.vocation or old.vocation)
    return replace(
        new if new.origin else with_origin(new, old.origin),
        experience=max(new.experience, old.experience),
        gear_points_spent=max(new.gear_points_spent, old.gear_points_spent),
        waivers=tuple(dict.fromkeys((*old.waivers, *new.waivers))),
    )
