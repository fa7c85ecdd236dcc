"""Care comes from a healer's Appel or from magic, and a recovery may leave a sequela to name."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.espri.boxes import (
    active_box,
    box_numbers,
    box_types,
    fill_box,
    first_active,
    lower,
    lower_by_season,
    named_box,
    settle,
    with_box,
)
from veilleur.rulesets.espri.character import (
    MEDICINE,
    SEASON_OF,
    Action,
    AfflictionType,
    Box,
    BoxNumber,
    Character,
    Flaw,
    Grade,
    Intensity,
    Options,
    Phase,
    Table,
    grade_of,
)


class Appel(kit.Total[Grade], frozen=True, kw_only=True):
    """An Appel is resolved by the players. Its total is graded like a score, against the box's intensity."""

    results = Grade

    def grade(self, face: int) -> Grade:
        return grade_of(face + self.bonus, self.difficulty or 0)


def talents_for(kind: AfflictionType, options: Options) -> tuple[str, ...]:
    """Return the talents that treat a type of affliction under these house rules."""
    return MEDICINE, *getattr(options.talents, kind)


def has_talent(healer: Character, kind: AfflictionType, options: Options) -> bool:
    """Tell whether the healer has a talent that treats this type, whatever its accents and capitals."""
    fitting = {kit.fold(talent) for talent in talents_for(kind, options)}
    return any(kit.fold(talent) in fitting for talent in healer.talents)


def can_treat(healer: Character, kind: AfflictionType, options: Options) -> bool:
    """Tell whether the healer can make an Appel against this type now: on stage, with a talent and an open season."""
    return healer.is_in_play and has_talent(healer, kind, options) and SEASON_OF[kind] not in healer.closed_seasons


def _healer(healer_id: int, patient: Character, table: Table) -> Character | None:
    return patient if healer_id == patient.id else table.companion(healer_id)


def able_healer(patient: Character, kind: AfflictionType, table: Table) -> Character | None:
    """Return the patient's healer, if they can treat this type now."""
    if patient.healer is None:
        return None
    healer = _healer(patient.healer, patient, table)
    if healer is None or not can_treat(healer, kind, table.options):
        return None
    return healer


def with_untreated_noted(patient: Character, table: Table) -> Character:
    """Note on a patient which types their healer cannot treat now, so that the card promises no Appel for them."""
    if patient.healer is None:
        return patient
    return replace(
        patient, untreated=tuple(kind for kind in AfflictionType if able_healer(patient, kind, table) is None)
    )


def _ask_appel(character: Character, box: Box, healer: Character, total: int | None, table: Table) -> Grade:
    trait = getattr(character.traits, box.type)
    reminder: kit.Phrase | str = ""
    if trait:
        reminder = kit.phrase("appel.asset" if trait > 0 else "appel.flaw", trait=trait)
    about = {"by": healer, "type": box.type, "intensity": box.intensity, "traits": reminder}
    question = Appel(code="appel", difficulty=box.intensity, given=total)
    if healer.id == character.id:
        return table.ask(replace(question, code="own_appel"), character, **about)
    if healer.hidden:
        # The Appel is a secret, and a secret roll of the patient's would hide its effects from their player too.
        return table.ask(replace(question, code="hidden_appel"), patient=character.name, **about)
    return table.ask(question, character, **about)


def make_appel(
    character: Character, index: int, healer: Character, total: int | None, also: int | None, table: Table
) -> Character:
    """Have the healer treat one box, and apply the result.

    If `total` is None, it is asked for. `also` is the other box that a réussite critique puts into remission: by
    default, the first still active.
    """
    box = character.boxes[index]
    grade = _ask_appel(character, box, healer, total, table)
    match grade:
        case Grade.CRITICAL_FAILURE:
            return fill_box(character, box, box.intensity, table)
        case Grade.FAILURE:
            return character
        case Grade.BITTER_SUCCESS:
            return settle(character, index, table)
    treated = lower_by_season(character, index, healer.score(box.type), table)
    if grade is Grade.SUCCESS:
        return treated
    if also is None:
        also = first_active(treated)
    elif also > index and len(treated.boxes) < len(character.boxes):
        also -= 1  # it has moved up
    if also is None:
        return treated
    return settle(treated, also, table)


class Treat(Action, frozen=True, kw_only=True):
    """Make a healer's one Appel on an affliction, before its first worsening test."""

    name = "treat"
    positional = ("type", "total")
    by: kit.CharacterId
    type: AfflictionType
    total: int | None = None
    box: BoxNumber | None = None
    also_box: BoxNumber | None = None

    @classmethod
    def relevant_words(cls, character: Character, options: Options) -> dict[str, list[str]]:
        def is_treatable(box: Box) -> bool:
            return not box.remission and not box.tried

        return {
            "type": box_types(character, is_treatable),
            "box": box_numbers(character, is_treatable),
            "also_box": box_numbers(character, lambda box: not box.remission),
        }

    def healer(self, patient: Character, table: Table) -> Character:
        """Return the character who makes the Appel, who may be the patient."""
        healer = _healer(self.by, patient, table)
        assert healer is not None
        return healer

    def check(self, character: Character, table: Table) -> None:
        healer = self.healer(character, table)
        if not has_talent(healer, self.type, table.options):
            raise kit.Refused("no_talent", who=healer.name, type=self.type)
        if SEASON_OF[self.type] in healer.closed_seasons:
            raise kit.Refused("season_closed", who=healer.name, season=SEASON_OF[self.type])
        index = active_box(character, self.type, self.box)
        if character.boxes[index].tried:
            raise kit.Refused("already_tried", who=character.name, box=index + 1)
        if self.also_box is not None and active_box(character, None, self.also_box) == index:
            raise kit.Refused("same_box")

    def apply(self, character: Character, table: Table) -> Character:
        index = active_box(character, self.type, self.box)
        box = character.boxes[index]
        character = with_box(character, index, replace(box, tried=True))
        also = None if self.also_box is None else self.also_box - 1
        with table.secretly(box.secret):
            return make_appel(character, index, self.healer(character, table), self.total, also, table)


class Attend(Action, frozen=True, kw_only=True):
    """Have a healer's Appel replace each worsening test that they can treat, or end that care."""

    name = "attend"
    for_heroes = True
    by: kit.CharacterId | None = None
    total: int | None = None
    on: bool = True

    def check(self, character: Character, table: Table) -> None:
        if self.on and self.by is None:
            raise kit.InvalidInput("healer_needed")

    def apply(self, character: Character, table: Table) -> Character:
        if self.on:
            return self.begin(character, table)
        if character.healer is None or self.by not in (None, character.healer):
            with table.secretly():
                table.tell("not_attended" if character.healer is None else "attended_by_another", character)
            return character
        # A player is not told of a healer who is hidden from them, coming or going.
        table.tell("unattended", character, by=_healer(character.healer, character, table))
        return replace(character, healer=None, standing_total=None, untreated=())

    def begin(self, character: Character, table: Table) -> Character:
        """Start the care, and say which tests will remain ordinary draws. No healer is refused: one may get better."""
        assert self.by is not None
        healer = _healer(self.by, character, table)
        assert healer is not None
        character = with_untreated_noted(replace(character, healer=self.by, standing_total=self.total), table)
        table.tell("attends_self" if self.by == character.id else "attended", character, by=healer)
        if self.total is not None and len(character.untreated) < len(AfflictionType):
            table.tell("standing_total", character, total=self.total, by=healer)
        without_talent = [kind for kind in character.untreated if not has_talent(healer, kind, table.options)]
        season_closed = [kind for kind in character.untreated if kind not in without_talent]
        if len(without_talent) == len(AfflictionType):
            table.tell("healer_untrained", character, by=healer)
        elif without_talent:
            table.tell("healer_lacks_talent", character, by=healer, types=without_talent)
        if season_closed:
            table.tell("healer_season_closed", character, by=healer, types=season_closed)
        return character


class Spell(Action, frozen=True, kw_only=True):
    """Heal by magic: the affliction goes into remission, and drops by the spell's intensity."""

    name = "spell"
    positional = ("type", "intensity")
    type: AfflictionType
    intensity: Intensity
    box: BoxNumber | None = None

    @classmethod
    def relevant_words(cls, character: Character, options: Options) -> dict[str, list[str]]:
        return {"type": box_types(character, lambda box: True), "box": box_numbers(character, lambda box: True)}

    def index(self, character: Character) -> int:
        """Return the index of the box named, or else of the first of the type, an active one if there is one."""
        if self.box is not None:
            return named_box(character, self.box, self.type)
        active = first_active(character, self.type)
        if active is not None:
            return active
        for index, box in enumerate(character.boxes):
            if box.type is self.type:
                return index
        raise kit.Refused("none_of_type", who=character.name, type=self.type)

    def check(self, character: Character, table: Table) -> None:
        self.index(character)

    def plan(self, table: Table) -> Iterable[Phase]:
        intensity = table.roll("intensity", None, self.intensity)  # one roll for all the targets
        return (kit.Each(partial(self.heal, intensity)),)

    def heal(self, intensity: int, character: Character, table: Table) -> Character:
        """Cast the spell on one target."""
        index = self.index(character)
        with table.secretly(character.boxes[index].secret):
            table.tell("spell", character, intensity=intensity)
            return lower(character, index, intensity, table)


class NameSequela(Action, frozen=True, kw_only=True):
    """Name the Défaut that a sequela leaves."""

    name = "sequela"
    positional = ("flaw",)
    flaw: Flaw

    def check(self, character: Character, table: Table) -> None:
        if len(character.flaws) >= character.sequelae:
            raise kit.Refused("no_sequela_to_name", who=character.name)

    def apply(self, character: Character, table: Table) -> Character:
        table.tell("flaw_named", character, flaw=self.flaw)
        return replace(character, flaws=(*character.flaws, self.flaw))
