"""Events into journal lines: when, who, the dice, each modifier, the difficulty, the result, before and after."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from veilleur.game.questions import ADDED
from veilleur.model.events import Event
from veilleur.wording.alike import Group, shared_sentences
from veilleur.wording.ticks import with_ticks_folded
from veilleur.wording.translator import Translator, capital, signed


class Line(Struct, frozen=True, kw_only=True):
    """One thing that happened to one character, in words."""

    elapsed: int
    when: str
    who: str
    text: str
    """The whole sentence, with its arithmetic."""
    summary: str
    """The same without the arithmetic."""
    arithmetic: str
    drawn: tuple[str, ...]
    """What came out of the bag, for a draw."""
    changes: tuple[str, ...]
    """Each figure that moved, before and after."""
    secret: bool
    rolled_by: Literal["program", "table", ""] = ""
    """Whose dice they were. It is empty where nothing was rolled."""
    aside: str = ""
    """The same in words, and who played it if that was not the GM."""
    by: str = ""
    """The character whose player has played or proposed the action."""
    together: str = ""
    """One sentence for this line and its like about other characters, which all carry it. Most lines have none."""

    def __str__(self) -> str:
        drawn = f"[{', '.join(self.drawn)}]" if self.drawn else ""
        changes = f"({' · '.join(self.changes)})" if self.changes else ""
        aside = f"— {self.aside}" if self.aside else ""
        return " ".join(filter(None, (self.text, drawn, changes, aside)))


def group_events(events: Sequence[Event], *, routine: bool = False) -> list[list[Event]]:
    """Return the events of each line. A roll opens one, and what the same rule then says of that character joins it.

    A journey's routine is left out, or with `routine` it alone is given. A run of alike ticks makes one line.
    """
    groups: list[list[Event]] = []
    latest: dict[tuple[int, int], list[Event]] = {}
    was_cut_short = bool(events) and events[-1].code == "clock_stopped"
    kept = [event for event in events if event.routine == routine]
    for event in kept if routine else with_ticks_folded(kept):
        if was_cut_short and event.code == "waited":  # it tells the length that was asked for
            continue
        key = event.group, event.who
        if event.code == "roll" or key not in latest:
            latest[key] = []
            groups.append(latest[key])
        latest[key].append(event)
    return groups


def lines_of(events: Sequence[Event], say: Translator, start: int) -> tuple[Line, ...]:
    """Return the GM's lines for these events. `start` is the time of day at which the campaign began."""
    return lines_for(group_events(events), say, start)


def lines_for(groups: Sequence[Group], say: Translator, start: int, *, for_player: bool = False) -> tuple[Line, ...]:
    """Return a line for each group of events. Those that are alike also get the sentence that they share."""
    lines = [line_of(group, say, start, for_player=for_player) for group in groups]
    shared = shared_sentences(groups, lambda group: line_of(group, say, start, for_player=for_player).summary, say)
    for position, sentence in shared.items():
        lines[position] = replace(lines[position], together=sentence)
    return tuple(lines)


def in_bundles(lines: Iterable[Line]) -> list[list[Line]]:
    """Return the lines in order, but with those that share a sentence together, where the first of them stands."""
    bundles: list[list[Line]] = []
    latest: dict[tuple[int, bool, str], list[Line]] = {}
    for line in lines:
        key = line.elapsed, line.secret, line.together
        if not line.together or key not in latest or latest[key][0].who == line.who:  # or it befalls them all again
            latest[key] = []
            bundles.append(latest[key])
        latest[key].append(line)
    return bundles


def line_of(events: Sequence[Event], say: Translator, start: int, *, for_player: bool = False) -> Line:
    """Return the line for one group of events."""
    first = events[0]
    told = " ".join(_sentence(event, say, for_player) for event in events if event.code not in ("roll", "changed"))
    changes = []
    for event in events:
        if event.code == "changed":
            changes += [_change(key, before, after, event, say, start) for key, (before, after) in event.values.items()]
    text = told or say("line.who", who=first.name)
    line = Line(
        elapsed=first.at,
        when=say.clock(start + first.at),
        who=first.name,
        text=text,
        summary=text,
        arithmetic="",
        drawn=(),
        changes=tuple(change for change in changes if change not in told),  # an edit says its own
        secret=any(event.secret for event in events),
    )
    if first.code == "roll":
        return _with_roll(line, first, told, say, for_player)
    return line


def _with_roll(line: Line, event: Event, told: str, say: Translator, for_player: bool) -> Line:
    roll = event.values
    code = player_form(f"ask.{roll['ask']}", say, for_player)
    title = say(code, **{"who": event.name, "gender": event.gender, **roll["about"]})
    arithmetic = _arithmetic(event, say)
    ending = told
    if "result" in roll:
        result = capital(say.word(roll["result"], event.gender))
        if told:
            ending = f"{say('line.result', result=result)} {told}"
        else:
            ending = f"{result}."
    text = f"{say('line.roll', title=title, arithmetic=arithmetic)} {ending}".strip()
    line = replace(
        line,
        text=text,
        summary=f"{title}. {ending}" if "result" in roll else text,
        arithmetic=arithmetic,
        drawn=tuple(say.word(colour) for colour in roll.get("drawn", ())),
    )
    if "by_program" not in roll or not (roll.get("dice") or roll.get("drawn")):
        return line
    rolled_by = "program" if roll["by_program"] else "table"
    return replace(line, rolled_by=rolled_by, aside=say(f"line.rolled_by_{rolled_by}"))


def terms_of(modifiers: Iterable[Sequence[Any]], say: Translator, gender: str | None, *, after_dice: bool) -> list[str]:
    """Return the modifiers of a roll as the journal writes them."""
    terms = []
    for index, (source, value) in enumerate(modifiers):
        if value or not index:
            figure = signed(value) if index or after_dice else say.render(value)
            terms.append(figure if source == ADDED else f"{capital(say.word(source, gender))} {figure}")
    return terms


def player_form(code: str, say: Translator, for_player: bool) -> str:
    """Return the key of an entry's `.player` twin, if it has one, which leaves out what could betray a secret."""
    if for_player and f"{code}.player" in say.words:
        return f"{code}.player"
    return code


def _sentence(event: Event, say: Translator, for_player: bool) -> str:
    values = {"who": event.name, "gender": event.gender, **event.values}
    if event.code == "spent":
        values["spent"] = [f"{say.word(resource)} {amount}" for resource, amount in values["spent"].items()]
    return say(player_form(f"event.{event.code}", say, for_player), **values)


def _thrown(event: Event, say: Translator) -> str:
    """Return what a roll showed: `2d6 (7)`, or with each die `2d6 (3, 4 → 7)`."""
    roll = event.values
    if not roll.get("dice"):
        return say("layout.given", face=roll["face"])
    shown = f"{', '.join(map(str, roll['faces']))} → {roll['face']}" if "faces" in roll else roll["face"]
    return say(f"layout.dice.{roll['edge']}" if "edge" in roll else "layout.dice", dice=roll["dice"], face=shown)


def _arithmetic(event: Event, say: Translator) -> str:
    roll = event.values
    if roll.get("forced"):
        return say("layout.forced")
    thrown = [_thrown(event, say)] if "face" in roll else []
    modifiers = terms_of(roll.get("modifiers", ()), say, event.gender, after_dice=bool(thrown))
    layout = roll["layout"]
    if layout == "layout.sum":
        layout += ("" if modifiers else ".bare") + (".against" if "difficulty" in roll else "")
    bonus = sum(value for _, value in roll.get("modifiers", ()))
    return say(
        layout, **roll | roll.get("facts", {}) | {"terms": thrown + modifiers, "modifiers": modifiers, "bonus": bonus}
    )


def show_value(key: str, value: object, say: Translator, gender: str | None = None, start: int = 0) -> str:
    """Return a value of the status in words.

    `status.KEY` words one that is neither a word nor a plain number. It gets the `value`, and for a number of seconds
    since the campaign began at `start`, the `moment` on the clock.
    """
    if value is not None and f"status.{key}" in say.words:
        moment = start + value if isinstance(value, int) else None
        return say(f"status.{key}", value=value, gender=gender, moment=moment)
    if isinstance(value, str) and f"value.{value}" in say.words:
        return say.word(value, gender)
    return say.render(value)


def _change(key: str, before: object, after: object, event: Event, say: Translator, start: int) -> str:
    old, new = (show_value(key, value, say, event.gender, start) for value in (before, after))
    return f"{say.label(key)} {old} → {new}"
