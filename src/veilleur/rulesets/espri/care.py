"""The actions of care: a healer's Appel, magic, and the naming of a sequela that a recovery leaves."""

from collections.abc import Iterable, Mapping
from functools import partial

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.espri.appel import (
    GivenTotal,
    check_healer,
    find_healer,
    has_talent,
    make_appel,
    with_untreated_noted,
)
from veilleur.rulesets.espri.boxes import (
    active_box,
    box_numbers,
    box_types,
    first_active,
    lower,
    named_box,
    with_box,
)
from veilleur.rulesets.espri.character import (
    Action,
    AfflictionType,
    Box,
    BoxNumber,
    Character,
    Flaw,
    Intensity,
    Options,
    Phase,
    Table,
)


def given_total(final: int | None, bare: int | None) -> GivenTotal:
    """Return the one total that an action gives, and refuse an action that gives both."""
    if bare is None:
        return GivenTotal(final)
    if final is not None:
        raise kit.InvalidInput("bare_and_final")
    return GivenTotal(bare, is_bare=True)


class Treat(Action, frozen=True, kw_only=True):
    """Make a healer's one Appel on an affliction, before its first worsening test."""

    name = "treat"
    positional = ("type", "total")
    by: kit.CharacterId
    type: AfflictionType
    bare_total: int | None = None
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
        healer = find_healer(self.by, patient, table)
        assert healer is not None
        return healer

    def check(self, character: Character, table: Table) -> None:
        healer = self.healer(character, table)
        # Groups are counted within a side, so they say nothing of a hero who treats a prisoner.
        if healer.foe == character.foe and not kit.is_here(healer, character):
            raise kit.Refused("healer_elsewhere", by=healer.name, who=character.name)
        check_healer(healer, self.type, table.options)
        index = active_box(character, self.type, self.box)
        if character.boxes[index].tried:
            raise kit.Refused("already_tried", who=character.name, box=index + 1)
        if not character.boxes[index].secret:
            kit.refuse_in_secret(character, table)
        if self.also_box is not None and active_box(character, None, self.also_box) == index:
            raise kit.Refused("same_box")

    def apply(self, character: Character, table: Table) -> Character:
        index = active_box(character, self.type, self.box)
        box = character.boxes[index]
        character = with_box(character, index, replace(box, tried=True))
        total = given_total(self.total, self.bare_total)
        with table.secretly(box.secret):
            return make_appel(character, index, self.healer(character, table), total, self.other_box, table)

    def other_box(self, active: Mapping[int, Box]) -> int:
        """Return `also_box`, or else the number of the first box that is still active."""
        return self.also_box or min(active)


class Attend(Action, frozen=True, kw_only=True):
    """Have a healer's Appel replace each worsening test that they can treat, or end that care."""

    name = "attend"
    for_heroes = True
    by: kit.CharacterId | None = None
    bare_total: int | None = None
    total: int | None = None
    on: bool = True

    def check(self, character: Character, table: Table) -> None:
        if self.on and self.by is None:
            raise kit.InvalidInput("healer_needed")
        kit.refuse_in_secret(character, table)

    def apply(self, character: Character, table: Table) -> Character:
        if self.on:
            return self.begin(character, table)
        if character.healer is None or self.by not in (None, character.healer):
            with table.secretly():
                table.tell("not_attended" if character.healer is None else "attended_by_another", character)
            return character
        # A player is not told of a healer who is hidden from them, coming or going.
        table.tell("unattended", character, by=find_healer(character.healer, character, table))
        return character.without_healer()

    def begin(self, character: Character, table: Table) -> Character:
        """Start the care, and say which tests will remain ordinary draws. No healer is refused: one may get better."""
        assert self.by is not None
        healer = find_healer(self.by, character, table)
        assert healer is not None
        total = given_total(self.total, self.bare_total)
        character = replace(
            character, healer=self.by, standing_total=total.figure, standing_total_is_bare=total.is_bare
        )
        character = with_untreated_noted(character, table)
        table.tell("attends_self" if self.by == character.id else "attended", character, by=healer)
        if total.figure is not None and len(character.untreated) < len(AfflictionType):
            code = "standing_bare_total" if total.is_bare else "standing_total"
            table.tell(code, character, total=total.figure, by=healer)
        if not kit.is_here(healer, character):
            table.tell("healer_elsewhere", character, by=healer)
            return character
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
    pencil = ("type", "intensity", "box")
    type: AfflictionType
    intensity: Intensity
    box: BoxNumber | None = None

    @classmethod
    def relevant_words(cls, character: Character, options: Options) -> dict[str, list[str]]:
        return {"type": box_types(character, lambda box: True), "box": box_numbers(character, lambda box: True)}

    def index(self, character: Character, table: Table) -> int:
        """Return the index of the box that it heals. A player counts only the boxes that they know of."""
        known = [index for index, box in enumerate(character.boxes) if not (box.secret and table.by_player)]
        return known[self._first_fit(replace(character, boxes=tuple(character.boxes[index] for index in known)))]

    def _first_fit(self, character: Character) -> int:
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
        if not character.boxes[self.index(character, table)].secret:
            kit.refuse_in_secret(character, table)

    def plan(self, table: Table) -> Iterable[Phase]:
        intensity = table.roll("intensity", None, self.intensity)  # one roll for all the targets
        return (kit.Each(partial(self.heal, intensity)),)

    def heal(self, intensity: int, character: Character, table: Table) -> Character:
        """Cast the spell on one target."""
        index = self.index(character, table)
        with table.secretly(character.boxes[index].secret):
            table.tell("spell", character, intensity=intensity)
            return lower(character, index, intensity, table)


class NameSequela(Action, frozen=True, kw_only=True):
    """Name the Défaut that a sequela leaves."""

    name = "sequela"
    positional = ("flaw",)
    flaw: Flaw

    def check(self, character: Character, table: Table) -> None:
        if len(character.all_flaws) >= character.sequelae:
            raise kit.Refused("no_sequela_to_name", who=character.name)

    def apply(self, character: Character, table: Table) -> Character:
        table.tell("flaw_named", character, flaw=self.flaw)
        return character.with_flaw(self.flaw, secret=table.secret)
