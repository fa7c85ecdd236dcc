"""Care: a healer's Appel, healing magic, and the Défaut that a sequela leaves."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.espri.boxes import (
    active_box,
    box_numbers,
    box_types,
    first_active,
    numbered,
    relieve,
    relieve_by_season,
    settle,
    with_box,
    write,
)
from veilleur.rulesets.espri.sheet import (
    MEDICINE,
    SEASON_OF,
    Box,
    BoxNumber,
    Flaw,
    Grade,
    Hero,
    Ill,
    Intensity,
    Options,
    Table,
    grade_of,
)


class Appel(kit.Total[Grade], frozen=True, kw_only=True):
    """Resolved at the table; its total is graded like a score, against the box's intensity."""

    results = Grade

    def grade(self, face: int) -> Grade:
        return grade_of(face + self.bonus, self.difficulty or 0)


def talents_for(ill: Ill, options: Options) -> tuple[str, ...]:
    return MEDICINE, *getattr(options.talents, ill)


def has_talent(healer: Hero, ill: Ill, options: Options) -> bool:
    return not set(map(kit.fold, healer.talents)).isdisjoint(map(kit.fold, talents_for(ill, options)))


def can_treat(healer: Hero, ill: Ill, options: Options) -> bool:
    return not healer.dead and has_talent(healer, ill, options) and SEASON_OF[ill] not in healer.closed_seasons


def _healer(key: int, patient: Hero, table: Table) -> Hero | None:
    return patient if key == patient.id else table.companion(key)


def attending(patient: Hero, ill: Ill, table: Table) -> Hero | None:
    """Return the patient's healer, if they can treat this type now."""
    if patient.healer is None:
        return None
    healer = _healer(patient.healer, patient, table)
    return healer if healer and can_treat(healer, ill, table.options) else None


def with_healer_reviewed(patient: Hero, table: Table) -> Hero:
    """Note on a patient which types their healer cannot treat now, so that the card promises no Appel for them."""
    if patient.healer is None:
        return patient
    return replace(patient, untreated=tuple(ill for ill in Ill if attending(patient, ill, table) is None))


def _ask_appel(hero: Hero, box: Box, healer: Hero, total: int | None, table: Table) -> Grade:
    trait = getattr(hero.traits, box.type)
    reminder: kit.Phrase | str = ""
    if trait:
        reminder = kit.phrase("appel.asset" if trait > 0 else "appel.flaw", trait=trait)
    about = {"by": healer, "type": box.type, "intensity": box.intensity, "traits": reminder}
    question = Appel(code="appel", difficulty=box.intensity, given=total)
    if healer.id == hero.id:
        return table.ask(replace(question, code="own_appel"), hero, **about)
    if healer.hidden:
        # The Appel is a secret, and a secret roll of the patient's would hide its effects from their player too.
        return table.ask(replace(question, code="hidden_appel"), patient=hero.name, **about)
    return table.ask(question, hero, **about)


def appel(hero: Hero, index: int, healer: Hero, total: int | None, also: int | None, table: Table) -> Hero:
    """`also` is the other box that a réussite critique puts into remission: by default, the first still active."""
    box = hero.boxes[index]
    grade = _ask_appel(hero, box, healer, total, table)
    match grade:
        case Grade.CRITICAL_FAILURE:
            return write(hero, box, box.intensity, table)
        case Grade.FAILURE:
            return hero
        case Grade.BITTER_SUCCESS:
            return settle(hero, index, table)
    treated = relieve_by_season(hero, index, healer.score(box.type), table)
    if grade is Grade.SUCCESS:
        return treated
    if also is None:
        also = first_active(treated)
    elif also > index and len(treated.boxes) < len(hero.boxes):
        also -= 1  # it has moved up
    return treated if also is None else settle(treated, also, table)


class Treat(kit.Action, frozen=True, kw_only=True):
    name = "treat"
    positional = ("type", "total")
    by: kit.CharacterId
    type: Ill
    total: int | None = None
    box: BoxNumber | None = None
    also_box: BoxNumber | None = None

    @classmethod
    def relevant_words(cls, hero: Hero, options: Options) -> dict[str, list[str]]:
        def is_treatable(box: Box) -> bool:
            return not box.remission and not box.tried

        return {
            "type": box_types(hero, is_treatable),
            "box": box_numbers(hero, is_treatable),
            "also_box": box_numbers(hero, lambda box: not box.remission),
        }

    def healer(self, patient: Hero, table: Table) -> Hero:
        healer = _healer(self.by, patient, table)
        assert healer is not None
        return healer

    def check(self, hero: Hero, table: Table) -> None:
        healer = self.healer(hero, table)
        if not has_talent(healer, self.type, table.options):
            raise kit.Refused("no_talent", who=healer.name, type=self.type)
        if SEASON_OF[self.type] in healer.closed_seasons:
            raise kit.Refused("season_closed", who=healer.name, season=SEASON_OF[self.type])
        index = active_box(hero, self.type, self.box)
        if hero.boxes[index].tried:
            raise kit.Refused("already_tried", who=hero.name, box=index + 1)
        if self.also_box is not None and active_box(hero, None, self.also_box) == index:
            raise kit.Refused("same_box")

    def apply(self, hero: Hero, table: Table) -> Hero:
        index = active_box(hero, self.type, self.box)
        box = hero.boxes[index]
        hero = with_box(hero, index, replace(box, tried=True))
        also = None if self.also_box is None else self.also_box - 1
        with table.secretly(box.secret):
            return appel(hero, index, self.healer(hero, table), self.total, also, table)


class Attend(kit.Action, frozen=True, kw_only=True):
    name = "attend"
    by: kit.CharacterId | None = None
    total: int | None = None
    on: bool = True

    def check(self, hero: Hero, table: Table) -> None:
        if self.on and self.by is None:
            raise kit.InvalidInput("healer_needed")

    def apply(self, hero: Hero, table: Table) -> Hero:
        if self.on:
            return self.begin(hero, table)
        if hero.healer is None or self.by not in (None, hero.healer):
            with table.secretly():
                table.tell("not_attended" if hero.healer is None else "attended_by_another", hero)
            return hero
        # A player is not told of a healer who is hidden from them, coming or going.
        table.tell("unattended", hero, by=_healer(hero.healer, hero, table))
        return replace(hero, healer=None, standing_total=None, untreated=())

    def begin(self, hero: Hero, table: Table) -> Hero:
        """Start the care, and say which tests will remain ordinary draws. No healer is refused: one may get better."""
        assert self.by is not None
        healer = _healer(self.by, hero, table)
        assert healer is not None
        hero = with_healer_reviewed(replace(hero, healer=self.by, standing_total=self.total), table)
        table.tell("attends_self" if self.by == hero.id else "attended", hero, by=healer)
        if self.total is not None and len(hero.untreated) < len(Ill):
            table.tell("standing_total", hero, total=self.total, by=healer)
        without_talent = [ill for ill in hero.untreated if not has_talent(healer, ill, table.options)]
        season_closed = [ill for ill in hero.untreated if ill not in without_talent]
        if len(without_talent) == len(Ill):
            table.tell("healer_untrained", hero, by=healer)
        elif without_talent:
            table.tell("healer_lacks_talent", hero, by=healer, types=without_talent)
        if season_closed:
            table.tell("healer_season_closed", hero, by=healer, types=season_closed)
        return hero


class Spell(kit.Action, frozen=True, kw_only=True):
    name = "spell"
    positional = ("type", "intensity")
    type: Ill
    intensity: Intensity
    box: BoxNumber | None = None

    @classmethod
    def relevant_words(cls, hero: Hero, options: Options) -> dict[str, list[str]]:
        return {"type": box_types(hero, lambda box: True), "box": box_numbers(hero, lambda box: True)}

    def index(self, hero: Hero) -> int:
        """The box named, or the first active one of the type, or else the first in remission."""
        if self.box is not None:
            return numbered(hero, self.box, self.type)
        of_the_type = [(box.remission, index) for index, box in enumerate(hero.boxes) if box.type is self.type]
        if not of_the_type:
            raise kit.Refused("none_of_type", who=hero.name, type=self.type)
        return min(of_the_type)[1]

    def check(self, hero: Hero, table: Table) -> None:
        self.index(hero)

    def plan(self, table: Table) -> Iterable[kit.Phase]:
        return (kit.Each(partial(self.heal, table.roll("intensity", None, self.intensity))),)

    def heal(self, intensity: int, hero: Hero, table: Table) -> Hero:
        index = self.index(hero)
        with table.secretly(hero.boxes[index].secret):
            table.tell("spell", hero, intensity=intensity)
            return relieve(hero, index, intensity, table)


class NameSequela(kit.Action, frozen=True, kw_only=True):
    name = "sequela"
    positional = ("flaw",)
    flaw: Flaw

    def check(self, hero: Hero, table: Table) -> None:
        if len(hero.flaws) >= hero.sequelae:
            raise kit.Refused("no_sequela_to_name", who=hero.name)

    def apply(self, hero: Hero, table: Table) -> Hero:
        table.tell("flaw_named", hero, flaw=self.flaw)
        return replace(hero, flaws=(*hero.flaws, self.flaw))
