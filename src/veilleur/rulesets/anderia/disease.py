"""A disease weakens its victim and tests them at each dawn, until it is cured. A remedy cures only a minor one."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.anderia.character import (
    MOST_DISEASES,
    Action,
    Character,
    Disease,
    DiseaseName,
    Due,
    Options,
    Stat,
    Table,
    Unfinished,
)
from veilleur.rulesets.anderia.checks import stat_test
from veilleur.rulesets.anderia.conditions import lift_if_healed, weaken
from veilleur.rulesets.anderia.harm import begin_temporary_blow, temporary_duration

DISEASE_DC = 9


def find_disease(character: Character, name: str | None) -> Disease | None:
    """Return the disease of this name, whatever its case and accents. None stands for the one without a name."""
    if name is None:
        return character.disease
    for disease in character.named_diseases:
        if disease.name and kit.fold(disease.name) == kit.fold(name):
            return disease
    return None


def with_disease(character: Character, new: Disease, *, secret: bool) -> Character:
    """Return the character with this disease, which replaces one of its name. Their temporary damage stops fading."""
    old = find_disease(character, new.name)
    known = old.as_known() if old else None
    new = replace(new, secret=secret)
    if secret and known:
        new = replace(new, name=known.name, seems=known.damage, seems_grave=known.grave)
    if new.name is None:
        return replace(character, disease=new, temporary_left=None)
    diseases = [disease for disease in character.named_diseases if disease is not old]
    diseases.append(new)
    diseases.sort(key=lambda disease: kit.fold(disease.name or ""))
    return replace(character, named_diseases=tuple(diseases), temporary_left=None)


def without_disease(character: Character, cured: Disease, options: Options) -> Character:
    """Return the character without this disease. If it was their last, their temporary damage starts to fade again."""
    if cured.name is None:
        character = replace(character, disease=None)
    else:
        others = tuple(disease for disease in character.named_diseases if disease.name != cured.name)
        character = replace(character, named_diseases=others)
    return replace(character, temporary_left=temporary_duration(character, options))


def _daily_test(character: Character, options: Options) -> kit.Test:
    return stat_test(character, Stat.CON, DISEASE_DC, "disease", options)


def _after_daily_test(character: Character, result: kit.TestResult, table: Table) -> Character | Unfinished:
    """If the day's one test has failed, each disease does its damage."""
    character = replace(character, disease_dawn=kit.DAY)
    if result is kit.TestResult.SUCCESS:
        return character
    return kit.Unfinished(character, _harms_of(character.all_diseases))


_DAILY_TEST = kit.OneRoll(_daily_test, _after_daily_test)


@lru_cache(maxsize=256)  # odds merge only the states that have the very same rules
def _harms_of(diseases: tuple[Disease, ...]) -> tuple[Callable[[Character, Table], Character | Unfinished], ...]:
    return tuple(partial(_wear_down_secretly if disease.secret else _wear_down, disease) for disease in diseases)


def _wear_down_secretly(disease: Disease, character: Character, table: Table) -> Character:
    with table.secretly():
        return _wear_down(disease, character, table).finished(table)


def _wear_down(disease: Disease, character: Character, table: Table) -> Unfinished:
    if disease.name is None:
        return begin_temporary_blow(character, table.roll("disease_damage", character, disease.damage), table)
    if isinstance(disease.damage, int):  # no roll will say which disease it is
        table.tell("disease_acts", character, disease=disease.name)
    amount = table.roll("named_disease_damage", character, disease.damage, disease=disease.name)
    return begin_temporary_blow(character, amount, table)


def disease_dues(character: Character) -> Iterator[Due]:
    """Yield the test that a diseased character makes at the next dawn. It is secret if all their diseases are."""
    diseases = character.all_diseases
    if not diseases:
        return
    secret = True
    for disease in diseases:
        secret = secret and disease.secret
    yield kit.Due(character.disease_dawn, "disease", _DAILY_TEST, secret=secret, needs_roll=True, every=kit.DAY)


class Infect(Action, frozen=True, kw_only=True):
    """Give a disease, which does `damage` as temporary damage at each failed test."""

    name = "infect"
    positional = ("damage",)
    damage: kit.KeptAmount
    disease: DiseaseName | None = None
    grave: bool = False

    def check(self, character: Character, table: Table) -> None:
        if self.disease is None:
            if self.grave:
                raise kit.InvalidInput("grave_without_name")
        elif len(character.named_diseases) >= MOST_DISEASES and not find_disease(character, self.disease):
            raise kit.Refused("too_many_diseases", who=character.name, most=MOST_DISEASES)

    def apply(self, character: Character, table: Table) -> Character:
        if self.disease is None:
            table.tell("infected", character, damage=self.damage)
        else:
            code = "infected_grave" if self.grave else "infected_minor"
            table.tell(code, character, disease=self.disease, damage=self.damage)
        character = with_disease(character, Disease(self.damage, self.disease, self.grave), secret=table.secret)
        return weaken(character, table, secret=table.secret)


class Cure(Action, frozen=True, kw_only=True):
    """End the disease that is named, or else every disease, however grave."""

    name = "cure"
    disease: DiseaseName | None = None

    def check(self, character: Character, table: Table) -> None:
        if self.disease is None or find_disease(character, self.disease):
            return
        if character.named_diseases:
            names = list(character.disease_names)
            raise kit.Refused("no_such_disease", who=character.name, disease=self.disease, diseases=names)
        raise kit.Refused("no_named_disease", who=character.name, disease=self.disease)

    def treated(self, character: Character) -> Iterable[Disease]:
        """Return the diseases that the action is for."""
        named = find_disease(character, self.disease) if self.disease else None
        return (named,) if named else character.all_diseases

    def overcomes(self, disease: Disease) -> bool:
        """Tell whether this treatment is enough for a disease."""
        return True

    def apply(self, character: Character, table: Table) -> Character:
        if not character.diseased:
            with table.secretly():  # or else a silence would tell the players that there was one
                table.tell("not_diseased", character)
            return character
        has_cured = False
        for disease in self.treated(character):
            with table.secretly(disease.is_unknown):
                if not self.overcomes(disease):
                    table.tell("too_grave", character, disease=disease.name)
                    continue
                if disease.name is None:
                    table.tell("cured", character)
                else:
                    table.tell("cured_of", character, disease=disease.name)
            character = without_disease(character, disease, table.options)
            has_cured = True
        return lift_if_healed(character, table) if has_cured else character


class Remedy(Cure, frozen=True, kw_only=True):
    """Give a ranger's or a village healer's remedy, which ends minor diseases alone."""

    name = "remedy"

    def overcomes(self, disease: Disease) -> bool:
        return not disease.grave
