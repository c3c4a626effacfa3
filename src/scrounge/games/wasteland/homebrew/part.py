from scrounge.games.wasteland.effects.vocabulary import Vocabulary
from scrounge.games.wasteland.homebrew import editing, site_tables, views
from scrounge.games.wasteland.homebrew.words import Editor


def homebrew(words: Vocabulary) -> Editor:
    """For a game to include."""
    return Editor(
        words=words,
        commands=(editing.ChangeEffect, editing.AddEffect, editing.RemoveEffect),
        listing_panels=(views.effects_of,),
        table_uses=(site_tables.site_uses,),
    )
