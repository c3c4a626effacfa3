"""What comes of meeting someone in a ruin: a fight, talk, trade or peace."""

from typing import Annotated, Literal

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.games.wasteland.combat.roster import start_fight
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.encounters.game import encounter_rules
from scrounge.games.wasteland.exploring.company import (
    as_they_seem,
    change_company,
    end_trading,
    facing,
    in_view,
    keep_out_of_fights,
    manner_of,
    members,
    of_them,
    send_home,
    unmask,
)
from scrounge.games.wasteland.exploring.party import is_up, played
from scrounge.games.wasteland.exploring.records import Company, the_delve
from scrounge.games.wasteland.exploring.tasks import Doer, InARuin, laid_out
from scrounge.games.wasteland.exploring.telling import confide, will_tell
from scrounge.games.wasteland.foes.game import foe_rules
from scrounge.games.wasteland.foes.on_table import clear_away
from scrounge.games.wasteland.trade.trader import trade_with
from scrounge.kit.commands import Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


def _faced(world: World) -> list[Company]:
    if companies := facing(world):
        return companies
    raise Refusal("The party is facing nobody.")


class FightThem(InARuin, frozen=True, kw_only=True):
    """Start a fight with whoever the party faces in a ruin, where everyone stands and with any surprise."""

    verb = "fight-them"
    title = "Fight"
    opens_page = True

    def apply(self, scene: Scene) -> Facts | None:
        laid_out(scene)
        companies = _faced(scene)
        for company in [each for each in companies if not each.at_peace] or companies:
            change_company(scene, company, stance="hostile", at_peace=False)
            unmask(scene, members(scene, company))
            end_trading(scene, company)
            keep_out_of_fights(scene, company, apart=False)
        return start_fight(scene, companies[0].surprise)


class Parley(InARuin, frozen=True, kw_only=True):
    """Talk to whoever the party faces in a ruin. It gives up any surprise. The well disposed tell what they know."""

    verb = "talk-to-them"
    title = "Talk"
    open_to = "players"

    who: Doer = ""

    def apply(self, scene: Scene) -> Facts:
        ruin = laid_out(scene)
        known, rules = scene.seen_by(scene.seat), encounter_rules(scene)
        seen = _faced(known)[0]
        company = next(each for each in the_delve(scene).companies if seen.who[0] in each.who)
        kind = foe_rules(scene).listing_of(scene.get(Character, members(known, seen)[0].id))
        able = [who.id for who in played(known) if is_up(known, who) and self.who in ("", who.id)]
        if not able:
            raise Refusal("Nobody is in a state to talk.")
        best = rules.speaker(scene, kind).id
        who = scene.get(Character, best if best in able else able[0])
        willing = will_tell(scene, company)
        stance = company.stance if willing else rules.talk(scene, who, kind, company.stance, company.talks)
        company = structs.replace(company, stance=stance)
        change_company(scene, company, stance=stance, surprise="nobody", talks=company.talks + 1)
        told = [] if willing else [f"{manner_of(scene, company)}."]
        if told:
            scene.say(told[0], rule="ruin-company")
        if will_tell(scene, company):
            _make_peace(scene, company)
            told += confide(scene, ruin, company)
        scene.headline(" ".join(told).removesuffix("."))
        return {"stance": stance, "told": told}


def _make_peace(scene: Scene, company: Company) -> None:
    change_company(scene, company, at_peace=True, surprise="nobody")
    keep_out_of_fights(scene, company, apart=True)


class TradeWithThem(InARuin, frozen=True, kw_only=True):
    """Open a trade with well-disposed people whom the party faces in a ruin."""

    verb = "trade-with-them"
    title = "Trade"
    page = "trade"
    invents = True
    opens_page = True

    def apply(self, scene: Scene) -> Facts:
        laid_out(scene)
        if not (company := next((each for each in _faced(scene) if will_trade(scene, each)), None)):
            raise Refusal("Nobody here will trade. Talk to them first.")
        trader = trade_with(scene, company.trader, "peddler", company.doing)
        change_company(scene, company, trader=trader.id)
        _make_peace(scene, company)
        return {"id": trader.id, "name": trader.name}


def will_trade(world: World, company: Company) -> bool:
    return will_tell(world, company) and company.outcome != "surrendered"


class NameThem(InARuin, frozen=True, kw_only=True):
    """Tell the players what those whom they face in a ruin are. A fight tells them too."""

    verb = "name-them"
    title = "Say what they are"

    def apply(self, scene: Scene) -> None:
        if not (unknown := [it for it in _faced(scene) if any(who.unnamed for who in in_view(scene, it))]):
            raise Refusal("The party knows what they are.")
        unmask(scene, in_view(scene, unknown[0]))
        scene.say(f"The party sees what it faces: {as_they_seem(scene, unknown[0])}.", rule="ruin-company")


class TheyYield(InARuin, frozen=True, kw_only=True):
    """Those whom the party faces in a ruin give in and will tell what they know, or flee the place for good."""

    verb = "they-yield"
    title = "They give in or flee"

    how: Annotated[Literal["surrender", "flee"], Ask("What they do", arg=True)] = "surrender"

    def apply(self, scene: Scene) -> None:
        laid_out(scene)
        company, flee = _faced(scene)[0], self.how == "flee"
        told = of_them(scene, company, "They flee|flees, and will not be back." if flee else "They give|gives in.")
        scene.say(told * bool(in_view(scene, company)), gm=told, rule="ruin-company")
        end_trading(scene, company)
        change_company(scene, company, outcome="surrendered", stance="neutral", doing="")
        _make_peace(scene, company)
        for who in members(scene, company) if flee else ():
            clear_away(scene, who)


class LetThemBe(InARuin, frozen=True, kw_only=True):
    """End a meeting in a ruin without a fight. Inhabitants stay where they are, and visitors go."""

    verb = "let-them-be"
    title = "Part in peace"

    def apply(self, scene: Scene) -> None:
        laid_out(scene)
        company = _faced(scene)[0]
        told = of_them(scene, company, "They let|lets the party be." if company.home else "They move|moves on.")
        scene.say(told * bool(in_view(scene, company)), gm=told, rule="ruin-company")
        _make_peace(scene, company)
        if not company.home:
            send_home(scene, company)
