"""Who is in the GM's hand, and what the panel says of them."""

from collections.abc import Iterator, Sequence
from zlib import crc32

from veilleur.base.text import fold
from veilleur.builtin.counters import Count
from veilleur.builtin.dice import RollDice
from veilleur.builtin.editing import Edit
from veilleur.builtin.party import IDENTITY, KNOWN
from veilleur.campaign.records import Entry, Snapshot
from veilleur.model.params import Param
from veilleur.model.party import Character
from veilleur.session.screens.cards import card_for
from veilleur.session.session import Session
from veilleur.session.situation import party_on_screen
from veilleur.values import describe_value
from veilleur.values.names import stem_of
from veilleur.views.blocks.block import BlockView, block_view
from veilleur.views.hand import HandView, RollView

_MOST_OTHERS = 3
_ENTRIES_LOOKED_BACK = 20
_NATURALS = (1, 20)


def _chosen_in_fight(acting: Character | None, ticked: Sequence[Character], held: Character | None) -> Character | None:
    """Return whom to show. Whoever the GM is playing stays while their targets are ticked."""
    if acting and (acting.foe or acting.block):
        return acting
    last = ticked[-1] if ticked else None
    with_block = (each for each in (*reversed(ticked), held) if each and each.block)
    return next(with_block, last or acting)


def hand_for(session: Session, ticked: Sequence[int], held: int | None, *, is_kept: bool) -> HandView | None:
    """Return the panel, or None if it has nothing to show. `ticked` is in the order of the GM's clicks.

    `held` is whoever it showed earlier in this turn. With `is_kept`, the GM has chosen them, and they stay.
    """
    with session.reading() as now:
        session.viewer.require_gm()
        party, say = party_on_screen(session.viewer, session.service, now), session.translator()
        by_id, fight = {each.id: each for each in party.characters}, party.scene.fight
        acting = by_id.get(fight.acted[-1]) if fight and fight.acted else None
        targets = [by_id[each] for each in ticked if each in by_id]
        earlier = by_id.get(held or 0)
        if is_kept and earlier:
            shown: Character | None = earlier
        elif fight:
            shown = _chosen_in_fight(acting, targets, earlier)
        else:
            shown = next((each for each in reversed(targets) if each.block or each.notes), None)
        if shown is None:
            return None
        names = session.viewer.names(party)
        others = {each.id: each for each in (acting, *reversed(targets)) if each and each is not shown}
        entries = _entries_of_turn(session, now)
        return HandView(
            card=card_for(session.viewer, shown, party, names, say),
            block_key=block_key(shown),
            is_acting=shown is acting,
            turn=f"{fight.round}/{len(fight.acted)}" if fight else "",
            sheet=list(_sheet(session, shown)),
            rolls=[roll for entry in entries for roll in _rolls_in(entry, shown)],
            uses=list(_uses(shown, entries)),
            others=[card_for(session.viewer, each, party, names, say) for each in list(others.values())[:_MOST_OTHERS]],
        )


def block_key(character: Character) -> str:
    """Return a short text that is the same for the same block, so that a page fetches one block for six goblins."""
    return f"{len(character.block)}-{crc32(character.block.encode()):x}" if character.block else ""


def block_for(session: Session, key: str) -> BlockView | None:
    """Return the block that has this key, laid out, if anyone still has it."""
    with session.reading() as now:
        session.viewer.require_gm()
        block = next((each.block for each in now.party.characters if each.block and block_key(each) == key), None)
    return block_view(block, session.rules) if block else None


def block_sharers(session: Session, name: str) -> tuple[Character, list[str]]:
    """Return a character, and the names of their numbered namesakes who have the same block, or none as they do."""
    with session.explaining():
        session.viewer.require_gm()
        names = session.known_names()
        character = names.one(name)
    stem = stem_of(character.name)
    alike = [each for each in names.characters if stem and stem_of(each.name) == stem and not each.dead]
    return character, [each.name for each in alike if each.id != character.id and each.block == character.block]


def _sheet(session: Session, character: Character) -> Iterator[tuple[str, str]]:
    """Yield each value that the form to edit them holds, but for those that say nothing or that the card names."""
    reader = session.reader()
    params, values = Edit.form_values(session.rules, reader.party, [character])
    written = reader.values.written_fields(params, values)
    on_sheet = session.rules.sheet_type().__struct_fields__
    for param in params:
        value = written.get(param.name)
        if param.attribute not in (*IDENTITY, KNOWN) and _says_something(param, value, param.attribute in on_sheet):
            yield reader.say.label(param, Edit.name), describe_value(param, value, reader.say)


def _says_something(param: Param, value: object, is_on_sheet: bool) -> bool:
    """A bonus of 0 is a figure, but a count of 0 is an absence. A passing flag that matters is a tag of the card."""
    if value is True:
        return is_on_sheet
    if type(value) is int and not value:
        return is_on_sheet and param.bounds[0] < 0
    return bool(value)


def _entries_of_turn(session: Session, now: Snapshot) -> list[Entry]:
    """Return what was played since the turn began, or since the clock last moved, oldest first."""
    entries: list[Entry] = []
    for number in range(now.head, max(0, now.head - _ENTRIES_LOOKED_BACK), -1):
        entry = session.service.store.entry(number)
        if entry.elapsed != now.party.elapsed or entry.step.get("action") == "next_turn":
            break
        entries.insert(0, entry)
    return entries


def _uses(character: Character, entries: Sequence[Entry]) -> Iterator[dict[str, object]]:
    """A power's attack, its damage and its condition are one use, so a counter is spent once in a turn."""
    counts = (entry for entry in entries if entry.step.get("action") == Count.name and entry.step.get("by") == -1)
    spent = {fold(entry.step["name"]) for entry in counts if any(each.who == character.id for each in entry.events)}
    for counter in character.counters:
        if counter.refill and counter.value and fold(counter.name) not in spent:
            step = {"action": Count.name, "who": [character.name], "name": counter.name, "by": -1}
            yield step | {"secret": counter.secret}


def _rolls_in(entry: Entry, character: Character) -> list[RollView]:
    if entry.step.get("action") != RollDice.name:
        return []
    told = [event.values for event in entry.events if event.who == character.id]
    if not told:
        return []
    last = told[-1]
    is_natural = len([values for values in told if "face" in values]) == 1 and told[0].get("dice") == "1d20"
    return [
        RollView(
            entry=entry.number,
            faces=tuple(told[0].get("faces", ())) if is_natural else (),
            label=entry.step.get("label") or "",
            dice=entry.step["formula"],
            total=last["value"] if "value" in last else last["total"],
            natural=told[0]["face"] if is_natural and told[0]["face"] in _NATURALS else None,
        )
    ]
