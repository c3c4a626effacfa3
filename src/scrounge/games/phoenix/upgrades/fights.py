"""Format 1 kept effects as records, counted charges until a listener reset them, and had a roster of its own."""

from msgspec import convert, to_builtins

from scrounge.games.phoenix.build.build import Build
from scrounge.games.phoenix.build.profile import profile
from scrounge.games.phoenix.rules.charges import NEVER, midnight
from scrounge.games.phoenix.rules.vocabulary import WORDS, shares
from scrounge.games.wasteland.combat.fight import FOES, PARTY
from scrounge.games.wasteland.effects.effect import Change, Lasting, Status
from scrounge.kit.upgrades import Data, Past
from scrounge.names import fold, slug


def effect(record: Data, past: Past) -> None:
    """One that the GM had hidden goes on working, under a name that tells players nothing."""
    pool = record.get("body", 0)
    hidden = record.get("hidden") and not pool  # An Entangle is plain to see, and holds by its name.
    name = "something unknown" if hidden else record["name"]
    does: list[Lasting] = [Status(status=slug(name))] if slug(name) in WORDS.statuses else []
    does += _changes(record["modifier"])
    does += [Status(status="helpless")] * record.get("no_actions", False)
    does += [Change(figure="entangle", by=record.get("defense", 0))] * bool(pool)
    source = record["id"] if hidden else fold(name)
    if pool or name == "blinded":
        does = [each for each in does if not isinstance(each, Change) or each.times == 1]
    in_force = {"source": source, "name": name, "does": to_builtins(does), "until": record["until"], "pool": pool}
    record.clear()
    record["effects"] = [in_force]


def _changes(modifier: Data) -> list[Change]:
    added = [Change(figure=id.upper(), by=modifier[id]) for id in ("ocv", "dcv") if modifier.get(id)]
    return [*added, *shares(OCV=modifier.get("ocv_share", "full"), DCV=modifier.get("dcv_share", "full"))]


def character(record: Data, past: Past) -> None:
    """It follows `ids.character`. What was spent comes back at the campaign's next midnight, if it ever does."""
    spent = {each["power"]: each["charges"] for each in record.pop("charges_used", ())}
    stopped, healed = record.pop("powers_stopped", ()), record.pop("body_healed", 0)
    if not (spent or stopped or healed):
        return
    until = midnight(max((each["seconds"] for each in past.records("clock")), default=0))
    lost = {power.id for power in profile(convert(record.get("build", {}), Build)).powers if not power.recharges}
    record["used"] = [
        {
            "source": id,
            "times": spent.get(id, 0),
            "until": NEVER if id in lost else until,
            "ready_at": until * (id in stopped),
        }
        for id in dict.fromkeys((*spent, *stopped))
    ] + [{"source": "BODY healed", "times": healed, "until": until}] * bool(healed)


def fight(record: Data, past: Past) -> None:
    """It follows `ids.fight`."""
    foes = {each["id"] for each in past.records("character") if each.get("side") == "foe"}
    record["entrants"], second = record.pop("combatants", []), record.get("second", 0)
    for entrant in record["entrants"]:
        called = entrant.pop("done", False) or entrant["id"] == record.get("acting")
        entrant |= {"side": FOES if entrant["id"] in foes else PARTY, "called_at": second if called else -1}
        entrant["acted_at"] = entrant.pop("attacked_at", -1)
        stance = entrant.setdefault("stance", {})
        stance |= {
            key: entrant.pop(key) for key in ("set", "braced", "block", "blocked", "counter", "grip") if key in entrant
        }
        stance["openings"] = [
            {"source": each["source"], "name": each["source"], "does": to_builtins(_changes(each))}
            for each in stance.get("openings", ())
        ]
        if haymaker := entrant.get("haymaker"):
            haymaker["target"] = haymaker["declared"]["target"][0]
