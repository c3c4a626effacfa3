"""Our attacks and defenses against the reported ones: how often one mutant wins, with each mutation in turn.

python3 run.py trial strengths [FIGHTS [PART_OF_NAME]]
"""

import sys
from collections.abc import Iterator
from statistics import mean, median

from msgspec import structs

from scrounge import Upload, scratch_campaign
from scrounge.formats import toml
from scrounge.games.mutant_future.figures.lists import built_in_lists
from scrounge.games.mutant_future.rules.mutations import Mutated, Mutation

CLASS = 5
"""The middling one, of poison and of radiation."""
FOES = (
    ({"name": "Brute", "hd": "6", "ac": 6, "damage": "1d12"}, 1),
    ({"name": "Cur", "hd": "2", "ac": 7, "damage": "1d8"}, 3),
)
MUTANT = {
    "game": "mutant-future",
    "name": "Vic",
    "race": "Mutant Human",
    "hit_points": 42,
    "abilities": dict.fromkeys(("STR", "DEX", "CON", "INT", "WIL", "CHA"), 12),
    "gear": ["Leather", "Long sword"],
}
NOTICED = 0.08
"""A smaller gain may be luck, and the mutation is taken to be for something other than fights."""


def kinds() -> Iterator[tuple[Mutation, Mutated]]:
    """Each beneficial mutation, in its first variant and its last."""
    lists = built_in_lists()
    for listing in lists.mutations.values():
        if not (listing.drawback or listing.forms or listing.second_brain):
            tops = [top for top, _ in listing.tops] or [0]
            for rolled in dict.fromkeys((tops[0], tops[-1])):
                mutated = lists.current(structs.replace(Mutated.of(listing), rolled=rolled))
                classed = any(map(lists.of(mutated).needs_class, ("poison", "radiation")))
                yield listing, structs.replace(mutated, poison_class=CLASS * classed)


def wins(mutations: list[str], fights: int) -> float:
    """The share of fights won, against one big foe and against a pack."""
    with scratch_campaign("mutant-future") as campaign:
        campaign.do("add", files=[Upload("vic.toml", toml.write(MUTANT | {"mutations": mutations}).encode())])
        shares = []
        for foe, count in FOES:
            campaign.do("quick-foe", foe)
            campaign.do("remove", what=foe["name"])
            answer = campaign.ask("simulate-fight", foe=foe["name"], count=count, fights=fights, seed=1)
            shares.append(answer.facts["wins"]["Party"])
        return float(mean(shares))


def main(fights: int = 200, part_of_name: str = "") -> int:
    plain = wins([], 10 * fights)
    print(f"With no mutation: {plain:.0%} of {2 * fights} fights.")
    shares = [(wins([str(had)], fights), it.standing, str(had)) for it, had in kinds() if part_of_name in it.name]
    shares = sorted((each for each in shares if each[0] > plain + NOTICED), reverse=True)
    for share, standing, name in shares:
        print(f"{share:4.0%}  {standing:15}  {name}")
    groups = {standing: [it[0] for it in shares if it[1] == standing] for _, standing, _ in shares}
    for standing, group in groups.items():
        print(f"{standing}: {len(group)} that help, median {median(group):.0%}, best {max(group):.0%}.")
    return max(groups.get("ours", [0])) > max(groups.get("reported", [1]))


if __name__ == "__main__":
    sys.exit(main(*(int(each) if each.isdigit() else each for each in sys.argv[1:])))  # type: ignore[arg-type]
