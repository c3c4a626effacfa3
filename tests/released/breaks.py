BREAKS: dict[str, str] = {
    'scrounge attack ada "raider 1" --range 12 --dice 3,3,4,6,3,4,4,4': "Knockdown is the target's DEX roll",
    'scrounge attack rook "raider 2" --with rifle --burst': "Knockdown is the target's DEX roll",
}
"""Promises that are broken on purpose, each with the words in which CHANGELOG.md tells of it.

A key is an example's command line, a line of commands.txt or api.txt, a page of Python examples, or a route.
"""
