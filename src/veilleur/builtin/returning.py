"""The built-in action that brings an exported party back, with all that was running on it.

Each character travels whole, as their `details`, so no game has to say how its poisons or its secrets are written
down. The other values of their sheet are only compared with the details: one that differs is an edit of the GM's.
"""

from collections.abc import Collection, Iterable, Mapping
from typing import Any, ClassVar, Self

from msgspec import DecodeError, Struct, json
from msgspec.structs import replace

from veilleur.base import limits
from veilleur.base.annotations import field_types, is_annotated, is_union
from veilleur.base.calendar import DAY
from veilleur.base.errors import InvalidInput, Refused
from veilleur.base.text import fold, printable
from veilleur.builtin.counters import Counters
from veilleur.builtin.party import IDENTITY, KNOWN, AddAll, Values, create, known_values, sheet_params
from veilleur.builtin.protocol import Context
from veilleur.builtin.short_sheets import optional_for_foes
from veilleur.engine.table import EnginePhase, EngineTable
from veilleur.engine.ties import settle_sets
from veilleur.engine.turns import after_fight
from veilleur.game.actions import AnyParty, Deferred, EditParty
from veilleur.game.ruleset import AnyRules
from veilleur.model.ailments import Bond
from veilleur.model.field_marks import Edits
from veilleur.model.params import Hint, Kind, Param
from veilleur.model.party import Character
from veilleur.model.placed_timers import with_placed_timers, with_plain_timers, without_places
from veilleur.model.scene import NO_PLACE, Counter, counted, find_counter, known_counters
from veilleur.model.timer_changes import with_timers
from veilleur.model.timers import Timer
from veilleur.model.turns import OWN, own_turns_in, with_own_turns
from veilleur.values.stored_character import StoredCharacter

DETAILS = Param(name="veilleur_data", attribute="details", kind=Kind.STORED, nullable=True)
PARTY_COUNTERS = Param(name="party_counters", attribute="party_counters", kind=Kind.COUNTERS, default=())
"""The party's counters as the players know them."""
PARTY_DETAILS = Param(name="party_data", attribute="party_details", kind=Kind.RAW)
"""As JSON, those of the party's counters that are more than a name and a number, such as the secret ones."""


def spreadsheet_params(rules: AnyRules) -> tuple[Param, ...]:
    """Return all that the columns of a party's spreadsheet can give."""
    return *sheet_params(rules), PARTY_COUNTERS, PARTY_DETAILS, DETAILS


def stored_form(rules: AnyRules, character: Character, party: AnyParty) -> StoredCharacter:
    """Return a character cut loose from their campaign: from its fight, its time of day and its ids."""
    if party.scene.fight:
        character = after_fight(character, rules.calendar(party.options).round)
    if character.timer_places:
        placed = with_placed_timers(character, party.scene.fight)
        character = with_plain_timers(without_places(placed, rules.calendar(party.options).round), NO_PLACE)
    names = {each.id: each.name for each in party.characters}
    links = {attribute: getattr(character, attribute) for attribute in _companion_attributes(rules)}
    companions = {attribute: names[other] for attribute, other in links.items() if other in names}
    tied_to = [each.source for each in character.ailments] + [turn.of for turn in own_turns_in(character)]
    companions |= {str(other): names[other] for other in tied_to if other in names}
    # These have cells of their own, and what the GM wipes from those must not stay in the file.
    plain = replace(
        character, id=0, gender=None, foe=False, hidden=False, group=None, offstage=False, notes=None, block=None
    )
    return StoredCharacter(_later_in_day(replace(plain, **dict.fromkeys(links)), -party.now), companions)


def cell_values(rules: AnyRules, character: Character, options: Struct) -> dict[str, Any]:
    """Return the values that a spreadsheet shows beside the details, from which `add` alone can make a likeness."""
    plain = rules.effects.without_effects(character)
    believed = known_values(rules, plain, options)
    return rules.values(plain, options) | {KNOWN: believed or None, "counters": known_counters(character.counters)}


def _companion_attributes(rules: AnyRules) -> list[str]:
    """Return the attributes of a game's character that are declared as a `CharacterId`."""
    declaration: type[Struct] = rules.character
    return [name for name, annotation in field_types(declaration).items() if _is_character_id(annotation)]


def _is_character_id(annotation: Any) -> bool:
    if is_annotated(annotation):
        return any(isinstance(mark, Hint) and mark.kind is Kind.CHARACTER for mark in annotation.__metadata__)
    return is_union(annotation) and any(map(_is_character_id, annotation.__args__))


def _later_in_day(character: Character, seconds: int) -> Character:
    """Return the character with what comes at a time of day, such as dawn, so many seconds nearer."""

    def moved(value: int, timer: Timer) -> int:
        return (value - seconds) % DAY or DAY if timer.is_time_of_day else value

    return with_timers(character, moved)


def restore(values: Values, character_id: int, table: EngineTable) -> Character:
    """Return the character that a sheet's details hold, edited wherever its other values differ from them."""
    stored: Character = values[DETAILS.attribute].character
    shown = cell_values(table.rules, stored, table.options)
    identity = {key: values[key] for key in IDENTITY if key in values}
    identity["counters"] = counters_edited(stored.counters, values.get("counters", shown["counters"]))
    if table.secret:  # the players are not told that they join, so they must not see them
        identity.setdefault("hidden", True)
    character = _later_in_day(replace(stored, id=character_id, **identity), table.now)
    table.new_line()
    if not character.dead:
        character = table.rules.house_rules.on_changed(character, table)
    public, secret = _edits(values, shown)
    if public:
        character = table.rules.edit(character, Edits(public), table)
    if secret:
        with table.secretly():
            character = table.rules.edit(character, Edits(secret), table)
    with table.secretly(character.offstage):
        table.tell("joined", character)
    return table.as_stored(character)


def _tied_anew(character: Character, new_ids: Mapping[str, int | None], joined: Collection[int]) -> Character:
    """Return a character whose ailments name their sources, and the turns that they wait for, by this campaign's ids.

    Only a source that has come too keeps its set or its grip. A turn whose character is missing becomes the bearer's.
    """
    ailments = []
    for ailment in character.ailments:
        source = new_ids.get(str(ailment.source))
        seems_bond = ailment.seems_bond and Bond(until=ailment.seems_bond.until)
        if source not in joined:
            ailment = replace(ailment, is_held=False, is_in_grip=False)
        ailments.append(replace(ailment, source=source, seems_bond=seems_bond))
    character = replace(character, ailments=tuple(ailments))
    return with_own_turns(character, lambda turn: replace(turn, of=new_ids.get(str(turn.of)) or OWN))


def _edits(values: Values, shown: Values) -> tuple[Values, Values]:
    """Return what the GM has changed of the values that were `shown`: in the players' sight, and then in secret."""
    was_believed = shown[KNOWN] or {}
    is_believed = values.get(KNOWN, was_believed) or {}
    public, secret = {}, {}
    for key, before in shown.items():
        if key in (KNOWN, "counters"):
            continue
        true = values.get(key, before)
        believed = is_believed.get(key, true)
        if believed != was_believed.get(key, before):
            public[key] = believed
        if true != public.get(key, before):
            secret[key] = true
    return public, secret


def read_party_details(raw: object) -> Counters:
    """Return the counters that `PARTY_DETAILS` holds, or raise `InvalidInput`."""
    try:
        counters = json.decode(str(raw), type=tuple[Counter, ...])
    except (DecodeError, RecursionError, UnicodeError):
        raise InvalidInput("bad_details") from None
    for counter in counters:
        has_name = 0 < len(counter.name) <= limits.NAME_LENGTH and counter.name == printable(counter.name)
        if not has_name or not all(0 <= number <= limits.NUMBER for number in (counter.value, counter.seems or 0)):
            raise InvalidInput("bad_details")
        if counter.most is not None and not max(1, counter.value) <= counter.most <= limits.NUMBER:
            raise InvalidInput("bad_details")
    return counters


def counters_edited(stored: Counters, given: Counters) -> Counters:
    """Return the counters as a cell gives them, with what it could not show of the `stored` ones."""
    counters = {fold(each.name): each for each in stored if each.as_known() is None or find_counter(given, each.name)}
    for counter in given:
        old = counters.get(fold(counter.name), counter).limited(counter.most, counter.refill)
        known = old.as_known()
        if known is None:
            old = replace(old, value=counter.value)
        elif known.value != counter.value:
            old = replace(known, value=counter.value)
        counters[fold(counter.name)] = old
    return tuple(counters.values())


class BringBack(AddAll, frozen=True, kw_only=True):
    """Adds the characters of an exported party, and sets the party's counters."""

    name = "bring_back"
    positional: ClassVar[tuple[str, ...]] = ()
    party_counters: Counters = ()
    party_details: Counters = ()

    @classmethod
    def params(cls, rules: AnyRules) -> tuple[Param, ...]:
        members = (*optional_for_foes(sheet_params(rules), rules), DETAILS)
        sheets = Param(name="characters", attribute="sheets", kind=Kind.SHEETS, members=members, required=True)
        return sheets, PARTY_COUNTERS, PARTY_DETAILS

    @classmethod
    def build(cls, values: dict[str, Any], context: Context) -> Self:
        details = read_party_details(values.get(PARTY_DETAILS.attribute, "[]"))
        counters = values.get(PARTY_COUNTERS.attribute, ())
        if any(counter.refill for counter in (*counters, *details)):
            raise InvalidInput("refill_needs_bearer")
        return cls(sheets=values["sheets"], party_counters=counters, party_details=details)

    @property
    def may_bring_stock(self) -> bool:
        return bool(self.party_counters or self.party_details)

    @classmethod
    def character_from(cls, values: Values, character_id: int, table: EngineTable) -> Character:
        if values.get(DETAILS.attribute):
            return restore(values, character_id, table)
        return create({key: value for key, value in values.items() if key != DETAILS.attribute}, character_id, table)

    def plan(self, table: EngineTable) -> Iterable[EnginePhase]:
        self._set_counters(table)
        join, *others = super().plan(table)
        return join, EditParty(self._find_companions), Deferred(settle_sets), *others

    def _set_counters(self, table: EngineTable) -> None:
        counters = {fold(each.name): each for each in table.scene.counters}
        for new in counters_edited(self.party_details, self.party_counters):
            old = counters.get(fold(new.name))
            if not new.secret and (table.secret or (old and old.secret)):  # only `reveal` ends a secret
                before = (old.limited(new.most, None),) if old else ()
                [changed] = counted(before, new.name, new.value, table.secret, is_change=False)
                new = replace(changed, most=new.most)
            counters[fold(new.name)] = replace(new, holds=new.holds or (old.holds if old else None))
            table.new_line()
            with table.secretly(new.secret):
                table.tell("party_counted", name=new.name, before=old.value if old else 0, after=new.value)
        if len(counters) > limits.COUNTERS:
            raise Refused("too_many", most=limits.COUNTERS)
        table.scene = replace(table.scene, counters=tuple(counters.values()))

    def _find_companions(self, party: AnyParty, table: EngineTable) -> AnyParty:
        """Give back to those who have just joined the companions that they had, such as their healer."""
        details = [sheet.get(DETAILS.attribute) for sheet in self.sheets for _ in range(sheet.get("count", 1))]
        first = len(party.characters) - len(details)
        joined = list(zip(party.characters[first:], details, strict=True))
        ids = {fold(each.name): each.id for each in party.characters}
        ids |= {fold(stored.character.name): each.id for each, stored in reversed(joined) if stored}  # if renamed
        attributes = _companion_attributes(table.rules)
        linked = []
        for character, stored in joined:
            names: Mapping[str, str] = stored.companions if stored else {}
            links = {key: ids.get(fold(names[key])) for key in attributes if key in names}
            new_ids = {key: ids.get(fold(name)) for key, name in names.items()}
            linked.append(_tied_anew(replace(character, **links), new_ids, {each.id for each, _ in joined}))
        return replace(party, characters=(*party.characters[:first], *linked))


ACTIONS = (BringBack,)
