"""The builder's steps that spend the starting purse."""

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.games.mutant_future.creation.builder.draft import Draft
from scrounge.games.mutant_future.creation.builder.steps import Step, rolled
from scrounge.games.mutant_future.creation.generator import RoleId, outfit, wanderers
from scrounge.games.mutant_future.play.shopping import Count, Ware, price_of, ware
from scrounge.games.mutant_future.records import Item
from scrounge.games.mutant_future.rules.coins import money
from scrounge.kit.scene import Scene
from scrounge.names import listed, match, several


class Buy(Step, frozen=True, kw_only=True):
    """Buy from the price lists. Anything can be put back."""

    verb = "buy"

    item: Ware
    count: Count = 1

    def take(self, scene: Scene, draft: Draft) -> Draft:
        gear = ware(scene, self.item)
        if (price := price_of(gear, self.count)) > rolled(draft).left:
            wanted = f"{several(gear.name, self.count)} costs {money(price)}, and you have {money(draft.left)}."
            raise Refusal(f"{wanted} Put something back first.")
        had = sum(item.count for item in draft.basket if item.gear == gear)
        return _with_count(draft, Item.of(gear), had + self.count)


class PutBack(Step, frozen=True, kw_only=True):
    """Put one of something back, for its whole price."""

    verb = "put-back"

    item: str

    def take(self, scene: Scene, draft: Draft) -> Draft:
        item = match(self.item, draft.basket, "item of yours", lambda item: item.name)
        return _with_count(draft, item, item.count - 1)


def _with_count(draft: Draft, item: Item, count: int) -> Draft:
    stacks = {each.gear: each for each in draft.basket} | {item.gear: structs.replace(item, count=count)}
    return structs.replace(draft, basket=tuple(each for each in stacks.values() if each.count), unpacking="")


class Outfit(Step, frozen=True, kw_only=True):
    """Spend the purse on a sensible kit for a role, in place of anything bought so far."""

    verb = "outfit"
    invents = True

    role: RoleId

    def take(self, scene: Scene, draft: Draft) -> Draft:
        basket = outfit(scene, wanderers().roles[self.role], rolled(draft).purse, draft.dice(self.role))
        scene.say(f"The {self.role}'s kit: {listed(several(item.name, item.count) for item in basket)}.")
        outfitted = structs.replace(draft, basket=tuple(basket))
        return structs.replace(draft.giving_way_to(outfitted) if draft.basket else outfitted, unpacking=self.role)


class Repack(Step, frozen=True, kw_only=True):
    """Look at the kits again. What was bought stays until another is taken."""

    verb = "kits"

    def take(self, scene: Scene, draft: Draft) -> Draft:
        return structs.replace(draft, stage="Kit", unpacking="")
