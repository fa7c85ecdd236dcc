"""This module reads an actor of the Foundry VTT system for Rêve de Dragon: a traveller, a creature or an entity."""

from collections.abc import Mapping

from veilleur import kit
from veilleur.rulesets.reve import track
from veilleur.rulesets.reve.foundry_body import not_kept, read_armour, read_wounds
from veilleur.rulesets.reve.foundry_values import Actor, is_given, items_of, whole_number
from veilleur.rulesets.reve.sheet import endurance_from, life_from

CREATURE = "creature"
ENTITY = "entite"
VEHICLE = "vehicule"
SKILL_TYPES = ("competence", "competencecreature")

TRAVELLERS_OWN = {
    "luck": "carac.chance.value",
    "morale": "compteurs.moral.value",
    "fatigue": "sante.fatigue.value",
    "birth_hour": "heure",
}
"""Where Foundry keeps the values that creatures and entities do not have. Each has a default on the sheet."""

GENDERS = {
    "feminine": ("f", "fem", "feminin", "feminine", "femme", "femelle", "fille", "female", "woman"),
    "masculine": ("m", "h", "masc", "masculin", "masculine", "homme", "male", "garcon", "man"),
}
"""How people fill in `sexe`, which is free text."""


def read_actor(actor: Actor) -> kit.ImportedCharacter | None:
    """Return the sheet of an actor with what was assumed and what is wrong, or None if it is of another game."""
    if actor.get("type") == VEHICLE and isinstance(kit.actor_value(actor, "etat"), Mapping):
        return kit.ImportedCharacter(place=_place(actor), values={}, problems=(kit.phrase("foundry.vehicle"),))
    if not all(isinstance(kit.actor_value(actor, part), Mapping) for part in ("carac", "sante")):
        return None
    return _ActorReader(actor).read()


class _ActorReader:
    """It gathers one actor's values, with the problems that stop the import and the notes for the preview."""

    def __init__(self, actor: Actor) -> None:
        self.actor = actor
        self.kind = kit.fold(str(actor.get("type")))
        self.is_foe = self.kind in (CREATURE, ENTITY)
        self.values: dict[str, object] = {}
        self.problems: list[kit.Phrase] = []
        self.notes: list[kit.Phrase] = []

    def read(self) -> kit.ImportedCharacter:
        """Read the whole actor, so that every problem is reported at once."""
        if is_given(self.actor.get("name")):
            self.values["name"] = self.actor["name"]
        self.values["foe"] = self.is_foe
        self._read_will()
        self._read_vigilance()
        self._read_travellers_own()
        self._read_gender()
        most_life, endurance = self._derived_maxima()
        self._read_endurance(endurance)
        self._read_life(most_life)
        self._read_hurt()
        self.notes += not_kept(self.actor)
        return kit.ImportedCharacter(
            place=_place(self.actor), values=self.values, problems=tuple(self.problems), notes=tuple(self.notes)
        )

    def _number(self, path: str) -> int | None:
        """Return the whole number at this path, if any. Anything else that is written there is a problem."""
        raw = kit.actor_value(self.actor, path)
        number = whole_number(raw)
        if number is None and is_given(raw):
            self.problems.append(kit.phrase("foundry.not_a_number", path=path))
        return number

    def _require(self, key: str, path: str) -> None:
        raw = kit.actor_value(self.actor, path)
        if is_given(raw):
            self.values[key] = raw
        else:
            self.problems.append(kit.phrase("foundry.missing", key=key, path=path))

    def _read_will(self) -> None:
        if self.kind == ENTITY:
            self._require("will", "carac.reve.value")
            self.notes.append(kit.phrase("foundry.will_from_dream"))
        else:
            self._require("will", "carac.volonte.value")

    def _read_vigilance(self) -> None:
        levels = _vigilance_levels(self.actor)
        if len(levels) == 1:
            self.values["vigilance"] = levels[0]
        elif levels:
            self.problems.append(kit.phrase("foundry.several_vigilances"))
        elif self.kind == ENTITY:
            self._require("vigilance", "carac.niveau.value")
            self.notes.append(kit.phrase("foundry.vigilance_from_level"))
        elif self.kind == CREATURE:
            # A creature lists only a few skills, whereas a traveller without this one has a damaged sheet.
            self.values["vigilance"] = 0
            self.notes.append(kit.phrase("foundry.vigilance_assumed"))
        else:
            self.problems.append(kit.phrase("foundry.no_vigilance"))

    def _read_travellers_own(self) -> None:
        absent = []
        for key, path in TRAVELLERS_OWN.items():
            raw = kit.actor_value(self.actor, path)
            if is_given(raw):
                self.values[key] = raw
            else:
                absent.append(key)
        if absent:
            self.notes.append(kit.phrase("foundry.default", key=absent))

    def _read_gender(self) -> None:
        written = kit.actor_value(self.actor, "sexe")
        if not is_given(written):
            return
        for gender, spellings in GENDERS.items():
            if kit.fold(str(written)) in spellings:
                self.values["gender"] = gender
                return
        self.notes.append(kit.phrase("foundry.unknown_gender", text=str(written)))

    def _derived_maxima(self) -> tuple[int, int] | tuple[None, None]:
        """Return a traveller's maximum life and Endurance, if the characteristics that give them are there.

        Foundry works them out each time it opens a sheet, so the figures that it saved can be stale.
        """
        if self.is_foe:
            return None, None
        size = self._number("carac.taille.value")
        constitution = self._number("carac.constitution.value")
        will = whole_number(self.values.get("will"))
        if size is None or constitution is None or will is None:
            self.notes.append(kit.phrase("foundry.maxima_as_saved"))
            return None, None
        life = life_from(size, constitution)
        return life, endurance_from(size, constitution, life, will)

    def _read_endurance(self, derived: int | None) -> None:
        saved = whole_number(kit.actor_value(self.actor, "sante.endurance.max"))
        if derived is not None:
            self.values["endurance"] = derived
            if saved != derived:
                self.notes.append(kit.phrase("foundry.endurance_derived", endurance=derived, saved=saved))
            self._trim_fatigue(track.capacity(derived))
        elif self.kind == ENTITY and saved == 0:
            self.problems.append(kit.phrase("foundry.bodiless"))
        else:
            self._require("endurance", "sante.endurance.max")

    def _trim_fatigue(self, boxes: int) -> None:
        """Cut the fatigue down to the track, as Foundry does when a traveller's Endurance has fallen."""
        fatigue = whole_number(self.values.get("fatigue"))
        if fatigue is not None and fatigue > boxes:
            self.values["fatigue"] = boxes
            self.notes.append(kit.phrase("foundry.fatigue_trimmed", fatigue=fatigue, most=boxes))

    def _read_life(self, derived: int | None) -> None:
        """Read the maximum life. If there is one, read all else that the rules for wounds use."""
        if self.kind == ENTITY:
            self.notes.append(kit.phrase("foundry.entity_has_no_life"))
            return
        life = self._number("sante.vie.value")
        most = self._number("sante.vie.max")
        if derived is not None and derived != most:
            self.notes.append(kit.phrase("foundry.life_derived", life=life, most=derived, saved=most))
            most = derived
        if not most:
            self.notes.append(kit.phrase("foundry.no_life"))
            return
        self.values["max_life"] = most
        if life is not None and life < most:
            self.values["life"] = life
        self._read_endurance_left(is_in_coma=life is not None and life <= 0)
        self._read_constitution()
        armour = read_armour(self.actor)
        self.values["armor"] = armour.protection
        self.notes += armour.notes
        self.problems += armour.problems
        wounds = list(read_wounds(self.actor))
        if wounds:
            self.values["wound_list"] = wounds
        if any(wound["bleeding"] for wound in wounds):
            self.notes.append(kit.phrase("foundry.bleeding"))

    def _read_endurance_left(self, *, is_in_coma: bool) -> None:
        left = self._number("sante.endurance.value")
        most = whole_number(self.values.get("endurance"))
        if left is not None and most is not None and left < most and not is_in_coma:
            self.values["current_endurance"] = max(0, left)

    def _read_constitution(self) -> None:
        raw = kit.actor_value(self.actor, "carac.constitution.value")
        if is_given(raw):
            self.values["constitution"] = raw
        else:
            self.notes.append(kit.phrase("foundry.default", key=["constitution"]))

    def _read_hurt(self) -> None:
        # Éthylisme 1 is sober and 0 is tipsy; only the degrees below weigh on the general state.
        drink = max(0, -(self._number("compteurs.ethylisme.value") or 0))
        load = max(0, -(self._number("compteurs.surenc.value") or 0))
        self.values["hurt"] = drink + load
        if drink or load:
            self.notes.append(kit.phrase("foundry.hurt", hurt=drink + load, drink=drink, load=load))


def _place(actor: Actor) -> kit.Phrase:
    name = actor.get("name")
    if isinstance(name, str) and name:
        return kit.phrase("text", text=name)
    return kit.phrase("foundry.actor")


def _vigilance_levels(actor: Actor) -> list[object]:
    """Return the distinct levels of the skills named Vigilance. One that is no number is kept, to be reported."""
    levels: list[object] = []
    for item in items_of(actor, SKILL_TYPES):
        if kit.fold(str(item.get("name"))) != "vigilance":
            continue
        raw = kit.actor_value(item, "niveau")
        number = whole_number(raw)
        level = raw if number is None else number
        if is_given(level) and level not in levels:
            levels.append(level)
    return levels
