from collections.abc import Sequence

from scrounge.games.wasteland.effects.vocabulary import Vocabulary
from scrounge.games.wasteland.homebrew import editing, site_tables, views, world_recipes
from scrounge.games.wasteland.homebrew.words import Editor
from scrounge.kit.homebrew.recipes import Recipe, Recipes


def homebrew(words: Vocabulary, recipes: Sequence[Recipe]) -> Editor:
    """For a game to include, with its recipes for gear and creatures."""
    return Editor(
        words=words,
        commands=(editing.ChangeEffect, editing.AddEffect, editing.RemoveEffect),
        listing_panels=(views.effects_of,),
        table_uses=(site_tables.site_uses,),
        includes=[Recipes(recipes=(*recipes, *world_recipes.RECIPES))],
    )
