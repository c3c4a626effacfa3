from scrounge.games.mutant_future import CONTENT
from scrounge.games.mutant_future.figures.mutating import Mutate
from scrounge.games.mutant_future.play.mutations import defining, listing, second_brain
from scrounge.kit.events import Edited, TimePassed
from scrounge.kit.game import Listener, Part

MUTATIONS = Part(
    commands=(Mutate, defining.DefineMutation, listing.ListMutations),
    listeners=(Listener(Edited, defining.link_edited), Listener(TimePassed, second_brain.change_hands, order=85)),
    listing_panels=(listing.about,),
    rulebook=(CONTENT / "rules" / "mutation-rulings.toml",),
)
