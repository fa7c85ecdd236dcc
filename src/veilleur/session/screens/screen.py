"""Putting together what a viewer is shown: the status, the cards and the journal. `Viewer` decides what goes in."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from typing import Any

from msgspec.structs import replace

from veilleur.base.calendar import DAY
from veilleur.builtin.journeys import Travel
from veilleur.builtin.newcomers import NO_TURN_YET
from veilleur.campaign.answering import without_latest_answer
from veilleur.campaign.records import Entry, Snapshot
from veilleur.campaign.seen import former_heroes, public_entries
from veilleur.campaign.store import Store
from veilleur.engine.scheduler import coming
from veilleur.engine.status import status_of
from veilleur.game.actions import AnyParty
from veilleur.model.events import Event
from veilleur.model.party import Character, Nothing, Party
from veilleur.model.players import PlayersAct
from veilleur.model.scene import counter_values
from veilleur.session.proposals import proposals_for
from veilleur.session.renumbering import is_unseen
from veilleur.session.screens.cards import card_for, look_for
from veilleur.session.turns import at_turn_shown, is_passing_turn
from veilleur.session.viewer import Role, Viewer
from veilleur.views.cards import Upcoming, alike_as_one, card_view, counter_views, upcoming, upcoming_reminder
from veilleur.views.clock import clock_view, jumps_of
from veilleur.views.fight import fight_for_gm, fight_for_players
from veilleur.views.journal import EntryView, entry_view
from veilleur.views.questions import Question, early_answer_text, question_view
from veilleur.views.screen import View
from veilleur.views.steps import author_of, describe_played, signed
from veilleur.wording.journal import line_of
from veilleur.wording.translator import Translator

MOST_COMING = 8


def questions_for(viewer: Viewer, now: Snapshot, say: Translator) -> list[Question]:
    """Return the open questions that are this viewer's."""
    odds = viewer.may_see_odds(now)
    return [
        question_view(question, now.party.start, say, for_player=not viewer.is_gm, odds=odds)
        for question in viewer.questions(now)
    ]


def status_for(viewer: Viewer, now: Snapshot, say: Translator) -> dict[str, Any]:
    """Return the status as `status --json` prints it."""
    rules, party = say.game, now.party
    time, waiting = say.clock(party.now), proposals_for(viewer, now, say)
    proposals = {"proposals": waiting} if waiting else {}
    if viewer.is_gm:
        questions = questions_for(viewer, now, say)
        more = {"ruleset": rules.name, "time": time, "question": next(iter(questions), None), "questions": questions}
        return status_of(rules, party) | more | proposals
    names = viewer.names(party)
    known = [each for each in party.characters if each.id in names]
    characters = {names[each.id]: viewer.status_of(rules, each, party.options) for each in known}
    world: dict[str, object] = {}
    fight = fight_for_players(at_turn_shown(viewer, now), names, viewer.character_ids)
    if fight:
        world |= {"round": fight.round, "turn": fight.turn, "order": fight.order}
    if viewer.counters(party):
        world["counters"] = counter_values(viewer.counters(party))
    return {"elapsed": party.elapsed, "world": world, "characters": characters, "time": time} | proposals


def coming_for(viewer: Viewer, party: AnyParty, say: Translator) -> list[Upcoming]:
    """Return all that this viewer knows to be in store, soonest first."""
    believed = viewer.believed_party(say.game, party)
    names = viewer.names(party) if viewer.is_gm else {}
    dues = [(each, due) for each, due in coming(say.game, believed) if viewer.is_gm or not due.secret]
    listed = [upcoming(each, due, believed, say, names) for each, due in dues]
    listed += [upcoming_reminder(reminder, believed, say) for reminder in believed.scene.reminders]
    return sorted(listed, key=lambda each: each.seconds)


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
        cards=[card_for(viewer, each, party, names, say) for each in known if viewer.sees_in_full(each)],
        others=[look_for(each, party, names[each.id], say) for each in known if not viewer.sees_in_full(each)],
        counters=counter_views(viewer.counters(party)),
        questions=questions_for(viewer, now, say),
        journal=latest_entries(viewer, store, say, lines),
        in_progress=_in_progress(viewer, now, say, lines),
        shows_odds=viewer.may_see_odds(now),
        players_act=(now.settings.players_act or PlayersAct.NO).value,
        proposals=proposals_for(viewer, now, say, with_settled=True),
    )
    if viewer.is_gm:
        return _with_gm_parts(view, store, party, say, names)
    from veilleur.session.rights import with_own_endings

    # In the middle of an action, the round may have reached a hidden foe's place, or have no order yet.
    shown = at_turn_shown(viewer, now)
    view = replace(view, cards=[with_own_endings(card, view.players_act, say.game) for card in view.cards])
    return replace(view, fight=fight_for_players(shown, viewer.names(shown), viewer.character_ids))


def _with_gm_parts(view: View, store: Store, party: AnyParty, say: Translator, names: dict[int, str]) -> View:
    now = store.snapshot()
    dues, world = coming(say.game, party), say.game.world_rules.card(party)
    last = store.entry(now.head)
    unfinished = now.pending or last
    undone = store.entry(now.head + 1) if now.head < now.last else None
    dice = now.pending.dice if now.pending else now.settings.dice
    early = now.pending.early if now.pending else []
    in_store = (upcoming(character, due, party, say, names) for character, due in dues)
    fight = party.scene.fight
    return replace(
        view,
        world=card_view(world, world, say, names),
        fight=fight_for_gm(fight, party, dues, say, is_passing=is_passing_turn(now)) if fight else None,
        reminders=[upcoming_reminder(reminder, party, say) for reminder in party.scene.reminders],
        answered=[early_answer_text(each, say) for each in early if each.used_as is None],
        coming=list(islice(alike_as_one(in_store, say), MOST_COMING)),
        jumps=[] if fight else jumps_of(party, dues, say),
        is_night_stopped=party.scene.is_night_stopped(party.elapsed),
        road_left=None if now.pending else _road_left(last),
        presets=[preset.name for preset in party.presets],
        stopped_for=[] if now.pending else [line_of([each], say, party.start).text for each in reasons_to_stop(last)],
        newcomers=[] if now.pending or undone else _newcomers(last),
        last=describe_played(last.step, last.events, say) if now.head else "",
        redo=describe_played(undone.step, undone.events, say) if undone else "",
        can_step_back=without_latest_answer(unfinished.answers, early, dice) is not None,
        warning=say(f"warning.{now.trouble}") if now.trouble else "",
        revision=now.revision,
    )


def reasons_to_stop(entry: Entry) -> list[Event]:
    """Return the events that say for whose sake an action stopped the clock."""
    was_cut_short = any(event.code == "clock_stopped" for event in entry.events)
    reasons = ("in_peril", "got_worse") if was_cut_short else ("in_peril",)
    return [event for event in entry.events if event.code in reasons]


def _road_left(entry: Entry) -> dict[str, object] | None:
    if entry.step.get("action") != Travel.name:
        return None
    stop = next((event for event in entry.events if event.code == "clock_stopped"), None)
    days = entry.step["days"] - round(stop.values["seconds"] / DAY) if stop else 0
    return {key: value for key, value in entry.step.items() if key != "action"} | {"days": days} if days > 0 else None


def _newcomers(entry: Entry) -> list[str]:
    return [name for event in entry.events if event.code == NO_TURN_YET for name in event.values["names"]]


def _in_progress(viewer: Viewer, now: Snapshot, say: Translator, lines: int) -> EntryView | None:
    if now.pending is None or not lines:
        return None
    unfinished = Entry(number=now.head + 1, elapsed=0, step=now.pending.step, events=now.pending.events)
    view = entry_for(viewer, unfinished, now.party, say, lines)
    return replace(view, began=say.clock(now.party.now)) if view.lines or viewer.is_gm else None


def entry_for(viewer: Viewer, entry: Entry, party: AnyParty, say: Translator, most: int | None = None) -> EntryView:
    """Return one entry as this viewer may read it, now that the party is as it is."""
    events = viewer.events(entry.events, say.game, party)
    if viewer.is_gm:
        view = entry_view(entry.number, describe_played(entry.step, entry.events, say), events, say, party.start, most)
    else:
        view = entry_view(None, "", [replace(event, secret=False) for event in events], say, party.start, most)
    author = author_of(entry.step)
    # The author may have been hidden, so the players are told of one only whom these lines name anyway.
    if author and (viewer.is_gm or any(line.who == author for line in view.lines)):
        return replace(view, by=author, lines=signed(view.lines, entry.step, say))
    return view


def party_of_journal(viewer: Viewer, store: Store) -> AnyParty:
    """Return the party for which the journal is read. The players' chronicle keeps the heroes who have left it."""
    party = store.snapshot().party
    if viewer.role is not Role.PLAYERS:
        return party
    former = (replace(hero, offstage=False) for hero in former_heroes(store))
    return replace(party, characters=(*party.characters, *former))


def latest_entries(viewer: Viewer, store: Store, say: Translator, lines: int) -> list[EntryView]:
    """Return the latest entries that have something for this viewer, newest first, up to so many lines."""
    now = store.snapshot()
    numbers: Iterable[int] = range(now.head, 0, -1) if viewer.is_gm else public_entries(store)
    hidden: tuple[Character, ...] = ()
    if viewer.role in (Role.PLAYER, Role.SCREEN):
        hidden = tuple(
            Character(id=each.id, name=each.name, hidden=each.hidden, offstage=each.offstage)
            for each in now.party.characters
            if is_unseen(each)
        )
    # This is all that an old entry's wording depends on, and it seldom changes.
    outline: AnyParty = Party(start=now.party.start, options=now.party.options, world=Nothing(), characters=hidden)
    if viewer.role is Role.PLAYERS:  # what they may read together depends on each hero's secrets
        outline = party_of_journal(viewer, store)
    entries, room = [], lines
    for number in numbers:
        if room <= 0:
            break
        view = _worded(store, store.packed(number), viewer, outline, say.lang, lines)
        if view.lines or viewer.is_gm:
            began = now.party.start + _end_of(store, store.packed(number - 1))
            entries.append(replace(view.last_lines(room), began=say.clock(began)))
            room -= max(1, len(view.lines))
    return entries


@lru_cache(maxsize=1_024)
def _end_of(store: Store, packed: bytes) -> int:
    return store.unpack(packed, Entry).elapsed


@lru_cache(maxsize=1_024)
def _worded(store: Store, packed: bytes, viewer: Viewer, outline: AnyParty, lang: str, most: int) -> EntryView:
    return entry_for(viewer, store.unpack(packed, Entry), outline, Translator(lang, store.rules, outline.options), most)
