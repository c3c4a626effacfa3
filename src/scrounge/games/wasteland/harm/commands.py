"""Eating, treating, and the GM's word on ailments and the weather."""

from fractions import Fraction
from typing import Annotated, Literal

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.effects.in_force import Course
from scrounge.games.wasteland.foes.on_table import fighting
from scrounge.games.wasteland.harm.bearing import bear, courses, tell, tell_state
from scrounge.games.wasteland.harm.course import at_stage, dosed, treated
from scrounge.games.wasteland.harm.game import harm_rules
from scrounge.games.wasteland.harm.outlook import roughly
from scrounge.games.wasteland.harm.provisions import Larder, fill_up, short_of
from scrounge.games.wasteland.harm.stages import AILMENTS, NEEDS, Ailment, AilmentName, severity, stage_of
from scrounge.games.wasteland.harm.surroundings import Shelter, Weather, surroundings
from scrounge.kit.clock import DAY
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import active, in_party
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import listed


def _facts(world: World, id: str) -> Facts:
    theirs = courses(world.get(Character, id)).items()
    return {ailment.hazard: stage_of(ailment, course.level).name for ailment, course in theirs}


def _lead_with(scene: Scene, id: str, state: str) -> None:
    who = scene.get(Character, id)
    scene.headline(state if who.side == "party" else "", gm=state, about=[who])


def treatable_in(world: World, course: Course) -> int:
    return 0 if course.tended is None else max(0, course.tended + DAY - world.clock)


class Eat(Action, frozen=True, kw_only=True):
    """Eat and drink from the party's stores, after going short. At midnight it happens by itself."""

    verb = "eat"
    title = "Eat and drink"
    page = "camp"
    open_to = "players"

    who: Annotated[str, Ask("Someone who has gone short", arg=True, pick=Character, where=in_party, own=True)]

    def apply(self, scene: Scene) -> Facts:
        who, larder = scene.get(Character, self.who), Larder(scene)
        if not (needs := short_of(who)):
            raise Refusal(f"{who.name} has had the day's food and water.", field="who")
        if not (met := [need for need in needs if larder.serve(scene.get(Character, who.id), need)]):
            raise Refusal(f"The party has not a day's {listed(needs, 'or')} left. Forage, trade or find some.")
        larder.tell(f"{who.name} has")
        _lead_with(scene, who.id, "; ".join([tell_state(scene, who.id, NEEDS[need]) for need in met]))
        return {"ailments": _facts(scene, who.id)}


class Treat(Action, frozen=True, kw_only=True):
    """Treat a disease, a poison or a dose of radiation. Each can be tried once a day."""

    verb = "treat"
    page = "camp"
    open_to = "players"

    who: Annotated[str, Ask("The medic", arg=True, pick=Character, where=active, own=True)]
    patient: Annotated[str, Ask("One of the party", arg=True, pick=Character, where=in_party)]
    ailment: Annotated[Literal["disease", "poison", "radiation"] | None, Ask("The worst, unless given", arg=True)] = (
        None
    )

    def _case(self, world: World) -> tuple[Ailment, Course]:
        patient = world.get(Character, self.patient)
        cases = [it for it in courses(patient).items() if it[0].kind == "dose" and self.ailment in (None, it[0].hazard)]
        if not cases:
            raise Refusal(f"{patient.name} has no {self.ailment or 'disease, poison or radiation'} to treat.")
        ailment, course = min(
            cases, key=lambda it: (treatable_in(world, it[1]), -(it[1].level + it[1].dose) / it[0].fatal)
        )
        return ailment, course

    def apply(self, scene: Scene) -> Facts:
        medic, patient = scene.get(Character, self.who), scene.get(Character, self.patient)
        ailment, course = self._case(scene)
        if fighting(scene):
            scene.protest("That takes some minutes, and a fight is going on.")
        if wait := treatable_in(scene, course):
            scene.protest(f"{patient.name} has been treated for the {ailment.hazard}. Try again in {roughly(wait)}.")
        tell(scene, patient, f"{medic.name} treats {patient.name} for the {ailment.hazard}.", ailment)
        success, course = harm_rules(scene).sufferers.treat(scene, medic), structs.replace(course, tended=scene.clock)
        bear(scene, patient.id, ailment, treated(ailment, course) if success else course)
        state = tell_state(scene, patient.id, ailment)
        _lead_with(scene, patient.id, f"{'It helps' if success else 'No change'}: {state}")
        return {"success": success, "ailments": _facts(scene, patient.id)}

    def chance(self, world: World) -> Fraction | None:
        return harm_rules(world).sufferers.chance_to_treat(world, world.get(Character, self.who))


class Inflict(Action, frozen=True, kw_only=True):
    """Give someone poison, radiation, disease, hunger, thirst, cold or heat, or make it a stage worse.

    With a strength, it runs its course from a dose.
    """

    verb = "inflict"
    title = "Inflict an ailment"
    page = "camp"

    who: Annotated[str, Ask("Who suffers", arg=True, pick=Character, where=active)]
    ailment: Annotated[AilmentName, Ask("Which", arg=True)]
    strength: Annotated[int | None, Ask("As of a foe's bite: 1 is mild", low=1, high=10)] = None
    save: Annotated[bool, Ask("With a strength, by the game's own save", label="Allow a save")] = False

    def apply(self, scene: Scene) -> Facts:
        who, ailment, sufferers = scene.get(Character, self.who), AILMENTS[self.ailment], harm_rules(scene).sufferers
        course = courses(who).get(ailment)
        if self.save:
            if not self.strength:
                raise Refusal("A save needs a strength to be made against.", field="strength")
            sufferers.expose(scene, who, ailment.hazard, self.strength)
            return {"ailments": _facts(scene, who.id)}
        if not sufferers.can_sicken(who) or ailment.hazard in sufferers.spared(scene, who):
            scene.protest(f"{who.name} is not troubled by {ailment.hazard}.")
        if self.strength:
            course = dosed(ailment, course, sufferers.points(ailment.hazard, self.strength))
        elif (stage := severity(ailment, course.level if course else 0) + 1) < len(ailment.stages):
            course = at_stage(ailment, course, stage)
        else:
            raise Refusal(f"{who.name} is {ailment.stages[-1].name.lower()}, and only death is worse.")
        bear(scene, who.id, ailment, course)
        _lead_with(scene, who.id, tell_state(scene, who.id, ailment))
        return {"ailments": _facts(scene, who.id)}


class Relieve(Action, frozen=True, kw_only=True):
    """Cure someone of poison, radiation, disease or another ailment, or of all of them."""

    verb = "relieve"
    title = "Lift an ailment"
    page = "camp"

    who: Annotated[str, Ask("Who is ailing", arg=True, pick=Character, where=active)]
    ailment: Annotated[AilmentName | None, Ask("All, unless given", arg=True)] = None

    def apply(self, scene: Scene) -> Facts:
        who = scene.get(Character, self.who)
        if not (lifted := [each for each in courses(who) if self.ailment in (None, each.hazard)]):
            raise Refusal(f"{who.name} has no {self.ailment or 'ailment'} to lift.", field="ailment")
        for ailment in lifted:
            bear(scene, who.id, ailment, None)
            tell_state(scene, who.id, ailment)
        return {"ailments": _facts(scene, who.id)}


class SetWeather(Action, frozen=True, kw_only=True):
    """Set the weather, and the kind of place that the party is in. What is not given stays as it is."""

    verb = "weather"
    title = "Weather and place"
    page = "camp"

    weather: Annotated[Weather | None, Ask("Bitter and scorching harm twice as fast", arg=True)] = None
    place: Annotated[Shelter | None, Ask("A settlement gives shelter, food and water")] = None
    water: Annotated[Literal["yes", "no"] | None, Ask("A stream or a well is at hand", label="By water")] = None
    fallout: Annotated[int | None, Ask("Radiation of this strength strikes each midnight", low=0, high=10)] = None

    def apply(self, scene: Scene) -> Facts:
        was = surroundings(scene)
        now = structs.replace(
            was,
            weather=self.weather or was.weather,
            sky="" if self.weather else was.sky,
            day=scene.clock // DAY + 1 if self.weather else was.day,
            place=self.place or was.place,
            by_water=self.water == "yes" if self.water else was.by_water,
            fallout=was.fallout if self.fallout is None else self.fallout,
        )
        scene.put(now)
        if self.fallout is not None:
            scene.whisper(f"The fallout here is of strength {now.fallout}.", rule="radiation-dose")
        if self.fallout is None or self.weather or self.place or self.water:
            scene.say(f"The weather is {now.weather}, and the party is {now.told}.", rule="exposure")
            fill_up(scene)
        return {"weather": now.weather, "place": now.place, "water": now.by_water, "fallout": now.fallout}
