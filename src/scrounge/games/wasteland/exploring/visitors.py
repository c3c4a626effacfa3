"""Whoever comes to see what the noise is."""

from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.encounters.visitors import roll_visitors
from scrounge.games.wasteland.exploring.charting import key_of, name_of, swing_open
from scrounge.games.wasteland.exploring.company import bring, change_company, keep_out_of_fights, members, roll_call
from scrounge.games.wasteland.exploring.party import crowd_in, ruins_board
from scrounge.games.wasteland.exploring.records import OUTSIDE, Company, the_delve
from scrounge.games.wasteland.exploring.ruin import Ruin, Step
from scrounge.games.wasteland.exploring.turns import turn_number, visitors_come, visitors_in_six
from scrounge.games.wasteland.maps.features import steps_between
from scrounge.games.wasteland.maps.records import Board
from scrounge.games.wasteland.sites.site import visitors
from scrounge.kit.scene import Scene

_MOST_CHECKS = 12
"""For one long wait."""


def check_for_visitors(scene: Scene, ruin: Ruin) -> None:
    """For each turn that has ended since the last check, until something comes."""
    delve, ended = the_delve(scene), turn_number(scene) - 1
    if ended == delve.turns:
        return
    noise, come = delve.noise, False
    busy = any(each.near and not each.at_peace for each in delve.companies)
    for turn in range(delve.turns + 1, ended + 1)[:_MOST_CHECKS]:
        if not (come or busy) and (in_six := visitors_in_six(scene.number("ruin_visitors"), noise, turn)):
            come, (roll,) = scene.secret_dice.named("for visitors").watch(visitors_come, in_six)
            told = f"Visitors, turn {turn}: {roll.total} on a d6, against {in_six} in 6."
            scene.whisper(f"{told} {'Something' if come else 'Nothing'} comes.", rule="ruin-visitors")
        noise = noise if come else noise // 2
    scene.change(delve, turns=ended, noise=noise)
    if come:
        send_visitors(scene, ruin)


def send_visitors(scene: Scene, ruin: Ruin) -> None:
    """Any who were left behind in a fighting mood come first."""
    delve = the_delve(scene)
    left = [each for each in delve.companies if each.stance == "hostile" and not (each.near or each.at_peace)]
    for company in left:
        if route := ruin.routes(company.room, ruin.is_free).get(delve.room):
            _pursue(scene, company, route[-1])
            return
    if not (ways := _ways_in(scene, ruin)):
        scene.say("Something tries the door, and goes away.", rule="ruin-visitors")
        return
    step = scene.secret_dice.pick(ways)
    them = roll_visitors(scene, "underground" if delve.level < 0 else "ruins", visitors(scene, ruin.site))
    if not them.groups:
        scene.whisper("No foe in the list lives in ruins, so nothing comes.", rule="ruin-visitors")
        return
    _come_by(scene, step)
    company = Company(who=(), room=delve.room, doing=them.doing)
    bring(scene, company, them.groups, lambda ids: crowd_in(scene, ids, step), kinder=them.kinder)
    scene.change(the_delve(scene), noise=0)


def _ways_in(scene: Scene, ruin: Ruin) -> list[Step]:
    """Those into the party's room from the open air or the unexplored, and away from the party if there are any."""
    delve, board = the_delve(scene), ruins_board(scene)

    def leads_somewhere(start: str) -> bool:
        reached = ruin.routes(start, lambda step: ruin.is_free(step) and step.far.room != delve.room)
        return any(room == OUTSIDE or not ruin.is_entered(room) for room in reached)

    ways = [it for it in ruin.steps if it.far.room == delve.room and ruin.is_free(it) and leads_somewhere(it.near.room)]
    party = [token.square for who in scene.present(Character) if board and (token := board.token(who.id))]
    return [step for step in ways if all(steps_between(step.far.square, at) > 1 for at in party)] or ways


def _come_by(scene: Scene, step: Step) -> None:
    back = step._replace(near=step.far, far=step.near)
    key = key_of(scene, step)
    told = f"Something comes by the {name_of(back).lower()}{f' ({key})' * bool(key)}"
    scene.say(f"{told}.", rule="ruin-visitors", event="met")
    scene.headline(told)
    swing_open(scene, step)


def _pursue(scene: Scene, company: Company, step: Step) -> None:
    _come_by(scene, step)
    scene.whisper(f"It is {roll_call(scene, company)}, on the party's trail.")
    ids = [who.id for who in members(scene, company)]
    for board in scene.all(Board):
        if any(map(board.token, ids)):
            scene.change(board, tokens=tuple(token for token in board.tokens if token.id not in ids))
    crowd_in(scene, ids, step)
    change_company(scene, company, room=step.far.room, near=True, surprise="nobody")
    keep_out_of_fights(scene, company, apart=False)
