"""Phoenix on the fight's screen: its `FightRules`."""

from collections.abc import Sequence

from scrounge.games.phoenix.combat.commands.aid import FirstAid, needs_first_aid
from scrounge.games.phoenix.combat.commands.autoplay import proposal
from scrounge.games.phoenix.combat.commands.effects import NameEffect
from scrounge.games.phoenix.combat.commands.flow import Hold, Next, StartFight
from scrounge.games.phoenix.combat.commands.things import Smash
from scrounge.games.phoenix.combat.commands.wounds import Fall, Hurt
from scrounge.games.phoenix.combat.model.state import Fight
from scrounge.games.phoenix.combat.narration.narrate import secret, secret_from
from scrounge.games.phoenix.combat.screen.chances import chance
from scrounge.games.phoenix.combat.screen.choices import as_button, choices
from scrounge.games.phoenix.combat.screen.offers import ATTACKS, DEFENSES
from scrounge.games.phoenix.combat.screen.patching import patch_up, patching
from scrounge.games.phoenix.combat.tracker.fighters import fighter_of, fighting
from scrounge.games.phoenix.records import Character
from scrounge.games.wasteland.combat.fight import the_fight
from scrounge.games.wasteland.combat.roster import waiting_foes
from scrounge.kit.buttons import button
from scrounge.kit.views import Block, Button, Buttons
from scrounge.kit.world import World

__all__ = [
    "about",
    "between_fights",
    "chance",
    "choices",
    "ending_turn",
    "heading",
    "order",
    "patch_up",
    "patching",
    "proposal",
    "refereeing",
]


def heading(world: World) -> str:
    return the_fight(world, Fight).moment


def order(world: World) -> Sequence[str]:
    """Players see foes in the order that they came, since their order by DEX is a secret."""

    def rank(who: Character) -> tuple[int, bool]:
        known = not secret_from(world, who)
        return -fighter_of(world, who, at_rest=True).figures.first if known else 1, secret(who)

    return [each.id for each in sorted(fighting(world), key=rank)]


def ending_turn(world: World, character: Character | None) -> Sequence[Button]:
    if character is None:
        return [button(world, Next, "Go on", primary=True)]
    if (entrant := the_fight(world, Fight).of(character.id)).haymaker:
        return [button(world, Next, "Give it up")]
    return [button(world, Next), *[button(world, Hold, who=character.id)] * (not entrant.has_run)]


def about(world: World, character: Character) -> tuple[str, Sequence[Button]]:
    if character.status != "active" or not world.is_mine(character):
        return "", ()
    has, fighter = character.profile.characteristics, fighter_of(world, character)
    pd, ed = fighter.guard("PD"), fighter.guard("ED")
    figures = (
        f"DCV {fighter.value('DCV').total}, PD {pd.normal + pd.resistant} ({pd.resistant} resistant), "
        f"ED {ed.normal + ed.resistant} ({ed.resistant}), CON {has.CON}, DEX {has.DEX}. "
        f"Segments {', '.join(map(str, fighter.figures.segments))}."
    )
    if not world.seat.is_gm:
        return figures, ()
    fight, them = world.one(Fight), [character.id]
    waits = fight and fight.has(character.id) and fight.acting != character.id
    own = [it for it in choices(world, character) if not it.barred] if waits else []
    buttons = [as_button(world, it) for it in own if it.group in (ATTACKS, DEFENSES) or not fighter.holding]
    buttons.append(button(world, Hurt, ask=("against", "cause"), who=them))
    buttons.append(button(world, NameEffect, ask=NameEffect.__struct_fields__[2:], who=them))
    return f"{figures} {character.foe.tactics if character.foe else ''}".strip(), buttons


def refereeing(world: World) -> Sequence[Button]:
    return [
        button(world, NameEffect, ask=NameEffect.__struct_fields__[2:]),
        button(world, Hurt, ask=("against", "cause")),
        button(world, Fall),
        button(world, Smash, ask=["thing", "with_"]),
    ]


def between_fights(world: World) -> Sequence[Block]:
    dying = (each for each in world.party(Character) if needs_first_aid(each))
    buttons = [button(world, FirstAid, f"First aid for {each.name}", ask=["who"], patient=each.id) for each in dying]
    if world.seat.is_gm and waiting_foes(world):
        buttons.append(button(world, StartFight, "Start with a surprise", ask=["surprise"]))
    return [Buttons(buttons)] if buttons else []
