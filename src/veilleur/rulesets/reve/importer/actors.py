"""An actor of the Foundry VTT system for Rêve de Dragon: a traveller, a creature or an entity."""

from collections.abc import Iterable

from veilleur import kit
from veilleur.parts.importing.foundry import ActorReader, Document
from veilleur.parts.importing.records import number_of
from veilleur.rulesets.reve import track
from veilleur.rulesets.reve.importer.block import block_of
from veilleur.rulesets.reve.importer.body import not_kept, read_wounds, take_armour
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


class Reader(ActorReader):
    """Takes a creature's or an entity's figures as saved, and works a traveller's maxima out again."""

    @staticmethod
    def recognises(actor: Document) -> bool:
        if actor.type == VEHICLE and actor.has_section("etat"):
            return True
        return actor.has_section("carac") and actor.has_section("sante")

    @property
    def is_foe(self) -> bool:
        """Whether the actor is a creature or an entity, and no traveller."""
        return self.actor.type in (CREATURE, ENTITY)

    def read_figures(self) -> None:
        if self.actor.type == VEHICLE:
            self.report(kit.phrase("actor.vehicle"))
            return
        self.values["foe"] = self.is_foe
        self._read_will()
        self._read_vigilance()
        self._take_if_given(TRAVELLERS_OWN)
        self.take_gender("sexe")
        most_life, endurance = self._derived_maxima()
        self._read_endurance(endurance)
        self._read_life(most_life)
        self._read_hurt()
        self.note(*not_kept(self.actor))

    def block_lines(self) -> Iterable[kit.Phrase | str]:
        return block_of(self.actor)

    def _take_if_given(self, paths: dict[str, str]) -> None:
        """Take these values as they are written, and note those that keep the sheet's default."""
        self.values |= {key: self.actor.at(path) for key, path in paths.items() if self.actor.has(path)}
        if absent := [key for key in paths if key not in self.values]:
            self.note(kit.phrase("actor.defaults", key=absent))

    def _read_will(self) -> None:
        if self.actor.type == ENTITY:
            self.take("will", "carac.reve.value")
            self.note(kit.phrase("actor.will_from_dream"))
        else:
            self.take("will", "carac.volonte.value")

    def _read_vigilance(self) -> None:
        skills = [skill for skill in self.actor.items(*SKILL_TYPES) if kit.fold(skill.name) == "vigilance"]
        levels = {self.item_term("vigilance", skill, "niveau") for skill in skills if skill.has("niveau")}
        if len(levels) == 1:
            self.values["vigilance"] = levels.pop()
        elif levels:
            self.report(kit.phrase("actor.several_vigilances"))
        elif self.actor.type == ENTITY:
            self.take("vigilance", "carac.niveau.value")
            self.note(kit.phrase("actor.vigilance_from_level"))
        elif self.actor.type == CREATURE:
            # A creature lists only a few skills, whereas a traveller without this one has a damaged sheet.
            self.values["vigilance"] = 0
            self.note(kit.phrase("actor.vigilance_assumed"))
        else:
            self.report(kit.phrase("actor.no_vigilance"))

    def _derived_maxima(self) -> tuple[int, int] | tuple[None, None]:
        """Return a traveller's maximum life and Endurance, if the characteristics that give them are there.

        Foundry works them out each time it opens a sheet, so the figures that it saved can be stale.
        """
        if self.is_foe:
            return None, None
        size = self.optional("endurance", "carac.taille.value")
        constitution = self.optional("constitution", "carac.constitution.value")
        will = number_of(self.values.get("will"))
        if size is None or constitution is None or will is None:
            self.note(kit.phrase("actor.maxima_as_saved"))
            return None, None
        life = life_from(size, constitution)
        return life, endurance_from(size, constitution, life, will)

    def _read_endurance(self, derived: int | None) -> None:
        if derived is not None:
            self.take_worked_out("endurance", derived, "sante.endurance.max")
            self._trim_fatigue(track.capacity(derived))
        elif self.actor.type == ENTITY and self.actor.number("sante.endurance.max") == 0:
            self.report(kit.phrase("actor.bodiless"))
        else:
            self.take("endurance", "sante.endurance.max")

    def _trim_fatigue(self, boxes: int) -> None:
        """Cut the fatigue down to the track, as Foundry does when a traveller's Endurance has fallen."""
        fatigue = number_of(self.values.get("fatigue"))
        if fatigue is not None and fatigue > boxes:
            self.values["fatigue"] = boxes
            self.note(kit.phrase("actor.fatigue_trimmed", fatigue=fatigue, most=boxes))

    def _read_life(self, derived: int | None) -> None:
        """Read the maximum life. If there is one, read all else that the rules for wounds use."""
        if self.actor.type == ENTITY:
            self.note(kit.phrase("actor.entity_has_no_life"))
            return
        life = self.optional("life", "sante.vie.value")
        most = self.optional("max_life", "sante.vie.max")
        if derived is not None and derived != most:
            self.note(kit.phrase("actor.life_derived", life=life, most=derived, saved=most))
            most = derived
        if not most:
            self.note(kit.phrase("actor.no_life"))
            return
        self.values["max_life"] = most
        if life is not None and life < most:
            self.values["life"] = life
        self._read_endurance_left(is_in_coma=life is not None and life <= 0)
        self._take_if_given({"constitution": "carac.constitution.value"})
        take_armour(self)
        wounds = list(read_wounds(self.actor))
        if wounds:
            self.values["wound_list"] = wounds
        if any(wound["bleeding"] for wound in wounds):
            self.note(kit.phrase("actor.bleeding"))

    def _read_endurance_left(self, *, is_in_coma: bool) -> None:
        left = self.optional("current_endurance", "sante.endurance.value")
        most = number_of(self.values.get("endurance"))
        if left is not None and most is not None and left < most and not is_in_coma:
            self.values["current_endurance"] = max(0, left)

    def _read_hurt(self) -> None:
        # Éthylisme 1 is sober and 0 is tipsy; only the degrees below weigh on the general state.
        drink = max(0, -(self.optional("hurt", "compteurs.ethylisme.value") or 0))
        load = max(0, -(self.optional("hurt", "compteurs.surenc.value") or 0))
        self.values["hurt"] = drink + load
        if drink or load:
            self.note(kit.phrase("actor.hurt", hurt=drink + load, drink=drink, load=load))
