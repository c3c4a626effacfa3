"""The list of foes, and each of them in a few lines."""

from collections.abc import Mapping
from functools import cache, lru_cache

from scrounge.games.phoenix import CONTENT
from scrounge.games.phoenix.combat.model.state import Entrant
from scrounge.games.phoenix.combat.model.weapons import weapons_of
from scrounge.games.phoenix.combat.narration.describing import summary
from scrounge.games.phoenix.combat.tracker.fighters import outfitted
from scrounge.games.phoenix.foes.foe import Foe
from scrounge.games.phoenix.gear.inventory import as_item
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.gear import Gear
from scrounge.games.phoenix.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects.sentences import sentence
from scrounge.games.wasteland.foes.creature import Spoil
from scrounge.tables.loader import load_listings


@cache
def built_in_foes() -> Mapping[str, Foe]:
    return load_listings(CONTENT / "foes", "foe", Foe)


def spoil(found: Spoil, holder: str) -> Item:
    gear = Gear(name=found.name, description=found.description, value=found.value, kg=found.weight)
    return Item(name=found.name, gear=gear, holder=holder)


@lru_cache(maxsize=1024)
def describe(foe: Foe) -> str:
    profile, items = foe.profile(), list(map(as_item, foe.gear))
    fighter = outfitted(Character(foe=foe), items, Entrant(id="", side=""))
    pd, ed = fighter.guard("PD"), fighter.guard("ED")
    attacks = "; ".join(f"{each.attack.name} {summary(each.attack)}" for each in weapons_of(profile, items)[:-1])
    stun = "no STUN" if foe.automaton else f"STUN {foe.stun}"
    return (
        f"OCV {foe.ocv}, DCV {foe.dcv}, SPD {foe.spd}, BODY {foe.body}, {stun}, PD {pd.normal + pd.resistant} "
        f"({pd.resistant} resistant), ED {ed.normal + ed.resistant} ({ed.resistant}). {attacks or 'Unarmed'}. "
        + (f"Morale {foe.morale}-. " if foe.morale else "")
        + " ".join(f"{each.name}. {sentence(effect, WORDS)}" for each in foe.tricks for effect in each.effects)
    ).strip()
