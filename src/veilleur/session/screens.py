"""Putting together what a viewer is shown: the status, the cards and the journal. `Viewer` decides what goes in."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from veilleur.campaign.answering import without_latest_answer
from veilleur.campaign.records import Entry, Snapshot
from veilleur.campaign.store import Store
from veilleur.core.actions import AnyParty
from veilleur.core.party import Character, Nothing, Party
from veilleur.core.ruleset import AnyRules
from veilleur.core.scheduler import coming, next_due
from veilleur.core.status import status_of
from veilleur.session.viewer import Viewer
from veilleur.views.cards import CardView, card_view, upcoming, word_of
from veilleur.views.clock import clock_view, jumps_of
from veilleur.views.journal import EntryView, entry_view
from veilleur.views.questions import Question, question_view
from veilleur.views.screen import View
from veilleur.views.steps import describe_played
from veilleur.wording.translator import Translator

MOST_COMING = 40


def question_for(viewer: Viewer, now: Snapshot, say: Translator) -> Question | None:
    """Return the waiting question, if it is this viewer's."""
    question = viewer.question(now)
    if question is None:
        return None
    return question_view(question, now.party.start, say, for_player=not viewer.is_gm, odds=viewer.may_see_odds(now))


def status_for(viewer: Viewer, now: Snapshot, say: Translator) -> dict[str, Any]:
    """Return the status as `status --json` prints it."""
    rules, party = say.game, now.party
    time = say.clock(party.now)
    if viewer.is_gm:
        more = {"ruleset": rules.name, "time": time, "question": question_for(viewer, now, say)}
        return status_of(rules, party) | more
    names = viewer.names(party)
    known = [each for each in party.characters if each.id in names]
    characters = {names[each.id]: viewer.status_of(rules, each, party.options) for each in known}
    return {"elapsed": party.elapsed, "world": {}, "characters": characters, "time": time}


def view_for(viewer: Viewer, store: Store, party: AnyParty, say: Translator, lines: int) -> View:
    """Return the whole screen for this party, with about so many lines of the journal."""
    now = store.snapshot()
    names = viewer.names(party)
    known = [each for each in party.characters if each.id in names]
    view = View(
        title=now.settings.title,
        game=say("title"),
        start=party.start,
        clock=clock_view(party, say),
        cards=[_card(viewer, each, party, names, say) for each in known if viewer.sees_in_full(each)],
        others=[
            _in_one_word(say.game, viewer.believed(say.game, each), names[each.id], party.options, say.lang)
            for each in known
            if not viewer.sees_in_full(each)
        ],
        question=question_for(viewer, now, say),
        journal=latest_entries(viewer, store, say, lines),
        in_progress=_in_progress(viewer, now, say, lines),
        shows_odds=viewer.may_see_odds(now),
    )
    if viewer.is_gm:
        return _with_gm_parts(view, store, party, say, names)
    return view


def _with_gm_parts(view: View, store: Store, party: AnyParty, say: Translator, names: dict[int, str]) -> View:
    now = store.snapshot()
    dues, world = coming(say.game, party), say.game.world_rules.card(party)
    last = store.entry(now.head)
    unfinished = now.pending or last
    undone = store.entry(now.head + 1) if now.head < now.last else None
    dice = now.pending.dice if now.pending else now.settings.dice
    return replace(
        view,
        world=card_view(world, world, say, names),
        coming=[upcoming(character, due, party, say) for character, due in dues[:MOST_COMING]],
        jumps=jumps_of(party, dues, say),
        presets=[preset.name for preset in party.presets],
        last=describe_played(last.step, last.events, say) if now.head else "",
        redo=describe_played(undone.step, undone.events, say) if undone else "",
        can_step_back=without_latest_answer(unfinished.answers, now.pending.early if now.pending else (), dice)
        is not None,
        warning=say(f"warning.{now.trouble}") if now.trouble else "",
        revision=now.revision,
    )


def _card(viewer: Viewer, character: Character, party: AnyParty, names: dict[int, str], say: Translator) -> CardView:
    if character.dead and viewer.is_gm:
        return _card_of_the_dead(viewer, say.game, character, party.options, say.lang)
    return _drawn_card(viewer, character, party, names, say)


def _drawn_card(
    viewer: Viewer, character: Character, party: AnyParty, names: dict[int, str], say: Translator
) -> CardView:
    rules, believed = say.game, viewer.believed(say.game, character)
    true_card = rules.card(character, party.options)
    if believed is character:
        believed_card = true_card
    else:
        believed_card = rules.card(believed, party.options)
    card = card_view(believed_card, true_card, say, names, character.name, character.gender)
    due = next_due(rules, believed, party.options)
    is_due_shown = due is not None and (viewer.is_gm or not due.secret)
    card = replace(
        card, dead=character.dead, due=upcoming(character, due, party, say) if due and is_due_shown else None
    )
    if not viewer.is_gm:
        return card
    has_secret = rules.secrets.player_view(character) != character
    return replace(card, id=character.id, foe=character.foe, hidden=character.hidden, has_secret=has_secret)


@lru_cache(maxsize=4_096)
def _card_of_the_dead(viewer: Viewer, rules: AnyRules, character: Character, options: Struct, lang: str) -> CardView:
    """The dead do not change, and a long campaign has hundreds."""
    party: AnyParty = Party(start=0, options=options, world=Nothing())
    return _drawn_card(viewer, character, party, {}, Translator(lang, rules, options))


@lru_cache(maxsize=4_096)
def _in_one_word(rules: AnyRules, believed: Character, name: str, options: Struct, lang: str) -> CardView:
    card = rules.card(believed, options)
    word = word_of(card, Translator(lang, rules, options), believed.gender)
    return CardView(name=name, word=word, tone=card.tone.value, dead=believed.dead, foe=believed.foe)


def _in_progress(viewer: Viewer, now: Snapshot, say: Translator, lines: int) -> EntryView | None:
    if now.pending is None or not lines:
        return None
    unfinished = Entry(number=now.head + 1, elapsed=0, step=now.pending.step, events=now.pending.events)
    view = entry_for(viewer, unfinished, now.party, say, lines)
    return view if view.lines or viewer.is_gm else None


def entry_for(viewer: Viewer, entry: Entry, party: AnyParty, say: Translator, most: int | None = None) -> EntryView:
    """Return one entry as this viewer may read it, now that the party is as it is."""
    events = viewer.events(entry.events, say.game, party)
    if not viewer.is_gm:
        return entry_view(None, "", [replace(event, secret=False) for event in events], say, party.start, most)
    return entry_view(entry.number, describe_played(entry.step, entry.events, say), events, say, party.start, most)


def latest_entries(viewer: Viewer, store: Store, say: Translator, lines: int) -> list[EntryView]:
    """Return the latest entries that have something for this viewer, newest first, up to so many lines."""
    now = store.snapshot()
    numbers: Sequence[int] = range(1, now.head + 1)
    hidden: tuple[Character, ...] = ()
    if not viewer.is_gm:
        numbers = store.entries_concerning(viewer.character_id, now.head, lines)
        hidden = tuple(
            Character(id=each.id, name=each.name, hidden=True) for each in now.party.characters if each.hidden
        )
    # This is all that an old entry's wording depends on, and it seldom changes.
    outline: AnyParty = Party(start=now.party.start, options=now.party.options, world=Nothing(), characters=hidden)
    entries, room = [], lines
    for number in reversed(numbers):
        if room <= 0:
            break
        view = _worded(store, store.packed(number), viewer, outline, say.lang, lines)
        if view.lines or viewer.is_gm:
            entries.append(view.last_lines(room))
            room -= max(1, len(view.lines))
    return entries


@lru_cache(maxsize=1_024)
def _worded(store: Store, packed: bytes, viewer: Viewer, outline: AnyParty, lang: str, most: int) -> EntryView:
    return entry_for(viewer, store.unpack(packed, Entry), outline, Translator(lang, store.rules, outline.options), most)
