from scrounge.games.mutant_future import CONTENT
from scrounge.games.mutant_future.combat.autoplay.commands import PlayFoe, PlayFoes
from scrounge.games.mutant_future.combat.demo import prepare_fights
from scrounge.kit.game import Demo, Part

PART = Part(
    commands=[PlayFoe, PlayFoes], rulebook=[CONTENT / "rules" / "tactics.toml"], demos=[Demo(prepare_fights, order=30)]
)
