"""Cards, journal lines and questions, drawn with characters."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from veilleur.views.cards import Advice, CardView, CounterView, TagView
from veilleur.views.odds import Curve, accuracy_of
from veilleur.views.questions import Question, chances_text
from veilleur.views.screen import View
from veilleur.views.writer import TextWriter, padded, width
from veilleur.wording.journal import Line, in_bundles, show_value
from veilleur.wording.translator import Translator, capital

_GAUGE_WIDTH = 20
_WIDEST_TRACK = 72
_BARS = "▁▂▃▄▅▆▇█"


def _cells(points: int, most: int) -> int:
    """Return how much of a bar is filled. Only nothing looks empty, and only everything looks full."""
    if points <= 0 or most <= 0:
        return 0
    if points >= most:
        return _GAUGE_WIDTH
    return min(_GAUGE_WIDTH - 1, max(1, points * _GAUGE_WIDTH // most))


def _gauge(gauge: Mapping[str, Any], out: TextWriter, say: Translator) -> str:
    full = _cells(gauge["value"], gauge["most"])
    hatched = min(full, _cells(gauge["overlay"], gauge["most"]))
    is_low = 2 * gauge["value"] <= gauge["most"]
    bar = out.styled("█" * (full - hatched), "red" if gauge["vital"] and is_low else "gold")
    bar += out.styled("▓" * hatched, "violet") + out.styled("░" * (_GAUGE_WIDTH - full), "dim")
    if gauge["overlay"]:
        overlay = f"  {gauge['overlay_label']} {gauge['overlay']}"
    else:
        overlay = ""
    return f"{bar} {say.render(gauge['value'])}/{gauge['most']}{overlay}"


def _picture(picture: Mapping[str, Any], out: TextWriter, say: Translator) -> list[str]:
    colours = say.game.colours
    match picture["type"]:
        case "gauge":
            return [_gauge(picture, out, say)]
        case "pips":
            return [out.styled("● " * picture["value"], "red") + "○ " * (picture["most"] - picture["value"])]
        case "pip_groups":
            return [" ".join(f"{group['label']} {_picture(group, out, say)[0]}" for group in picture["groups"])]
        case "boxes":
            rows = [
                out.styled(f"[{'■' if box['tone'] == 'bad' else '◪'}] ", colours.get(box["colour"], "plain"))
                + f"{box['label']} {box['number']}"
                + (out.styled(f"  {box['note']}", "dim") if box["note"] else "")
                for box in picture["filled"]
            ]
            return rows + [out.styled("[ ]", "dim")] * (picture["most"] - len(rows))
        case "track":
            return _track(picture, out, say)
    heaps = (f"{capital(say.word(place))} {'◆' * count or '·'}" for place, count in picture["heaps"])
    return ["   ".join(heaps)]


def _track(track: Mapping[str, Any], out: TextWriter, say: Translator) -> list[str]:
    left, total = track["value"], sum(track["segments"])
    scale = max(1, -(-total // _WIDEST_TRACK))
    boxes, penalties = [], []
    for size, penalty in zip(track["segments"], track["penalties"], strict=True):
        ticked, cells = -(-max(0, min(left, size)) // scale), -(-size // scale)
        locked = -(-max(0, min(left - track["value"] + track["locked"], size)) // scale)
        left -= size
        gap = " " * max(1, 3 - cells)
        marks = "▩" * locked + "■" * (ticked - locked)
        boxes.append(out.styled(marks, "red" if penalty else "gold") + "□" * (cells - ticked) + gap)
        penalties.append(padded(say.render(penalty), cells + len(gap)))
    rows = [f"{''.join(boxes)} {track['value']}/{total}", out.styled("".join(penalties).rstrip(), "dim")]
    if track["locked"]:
        rows.append(out.styled(f"▩ {track['locked_label']}", "dim"))
    return rows


def _tag_text(tag: TagView, out: TextWriter) -> str:
    more = ", ".join(filter(None, (tag.detail, tag.left)))
    style = "blue" if tag.tone == "effect" else tag.tone
    label = out.styled(tag.label, style)
    if more:
        return f"{label} ({more})"
    return label


def counter_texts(counters: Iterable[CounterView]) -> list[str]:
    """Return each counter with its number."""
    return [f"{counter.name} {counter.shown}" for counter in counters]


def print_scene(view: View, out: TextWriter, say: Translator) -> None:
    """Write the fight, the party's counters and the reminders, if there are any."""
    if view.fight:
        out.print(say("fight.heading", round=view.fight.round, who=view.fight.turn), "bold", "warn")
        out.print(f"  {' › '.join(view.fight.order)}")
    if view.counters:
        out.print(" · ".join(counter_texts(view.counters)))
    for reminder in view.reminders:
        out.print(f"→ {reminder.what} {reminder.delay}", "dim")


def print_card(card: CardView, out: TextWriter, say: Translator) -> None:
    """Write a card as text."""
    marks = [say.label(key).lower() for key in ("foe", "hidden", "offstage") if getattr(card, key)]
    if card.group:
        marks.append(card.group)
    if card.has_secret:
        marks.append(say.label("secret").lower())
    heading = [out.styled(card.name, "bold"), out.styled(card.word, card.tone)]
    if marks:
        heading.append(out.styled(f"({', '.join(marks)})", "dim"))
    if card.name:
        out.print("  ".join(heading))
    labels = max((width(picture["label"]) for picture in card.pictures), default=0)
    for picture in card.pictures:
        for index, row in enumerate(_picture(picture, out, say)):
            out.print(f"  {padded('' if index else picture['label'], labels)}  {row}")
    figures = [f"{figure['label']} {out.styled(figure['value'], 'bold', figure['tone'])}" for figure in card.figures]
    tags = [_tag_text(tag, out) for tag in card.tags]
    for parts in (
        figures,
        tags,
        counter_texts(card.counters),
        [out.styled(f"× {text}", "bad") for text in card.cannot],
    ):
        if parts:
            out.print("  " + " · ".join(parts))
    if card.notes:
        out.print(f"  {card.notes}", "dim")
    if card.due:
        out.print(f"  → {capital(card.due.what)} {card.due.delay}", "dim")


def _figures_of(alike: Sequence[Line]) -> str:
    """Return what a shared sentence leaves out: the dice and the figures that moved, once if all have the same."""
    figures = {}
    for line in alike:
        arithmetic = "" if line.arithmetic in line.together else line.arithmetic
        figures[line.who] = " · ".join(filter(None, (arithmetic, *line.drawn, *line.changes)))
    if len(set(figures.values())) == 1:
        text = figures[alike[0].who]
    else:
        text = " | ".join(f"{who}, {each}" for who, each in figures.items() if each)
    asides = ", ".join(dict.fromkeys(line.aside for line in alike if line.aside))
    return (f" ({text})" if text else "") + (f" — {asides}" if asides else "")


def print_lines(lines: Iterable[Line], out: TextWriter, when: str = "") -> str:
    """Write lines of the journal, each under its time unless that is `when`, and return the last time written."""
    for bundle in in_bundles(lines):
        first = bundle[0]
        if first.when != when:
            when = first.when
            out.print(when, "dim")
        # A terminal has nothing to unfold, so each test keeps a line for its arithmetic.
        if len(bundle) > 1 and all(line.text == line.summary for line in bundle):
            out.print(f"  {first.together}{out.styled(_figures_of(bundle), 'dim')}")
            continue
        for line in bundle:
            aside = str(line).removeprefix(line.text)
            out.print(f"  {line.text}{out.styled(aside, 'dim')}")
    return when


def print_question(question: Question, out: TextWriter, say: Translator) -> None:
    """Write a waiting question as text."""
    out.print(f"? {question.text}", "bold", "warn")
    out.print(f"  {question.when} · {question.prompt}" + (f" · {question.arithmetic}" if question.arithmetic else ""))
    for name, chances in zip(question.who, question.chances, strict=False):
        out.print(f"  {name + ' · ' if len(question.who) > 1 else ''}{chances_text(chances, say)}", "dim")
    if question.kind == "spend":
        out.print("  " + say("cli.can_spend", most=[f"{say.word(key)}={n}" for key, n in question.stock.items() if n]))
        out.table([(way.label, chances_text(way.chances, say)) for way in question.ways])
    if question.kind == "pick":
        out.print("  " + " · ".join(way.label for way in question.ways))
    if question.with_edges:
        out.print("  " + say("question.or_edge"), "dim")
    if question.added_if_bare:
        out.print("  " + say("question.or_bare_total", added=question.added_if_bare), "dim")
    for name, offer in question.helpers.items():
        out.print("  " + say("question.or_helper", offer=offer, by=name), "dim")


def print_advice(advice: Advice, out: TextWriter) -> None:
    """Write a table of advice as text."""
    out.print(advice.title, "bold")
    if advice.rows:
        out.table([advice.columns, *advice.rows], header=True, best=advice.best)
    for note in advice.notes:
        out.print(f"  {note}", "dim")


def print_curve(title: str, curve: Curve, gender: str | None, out: TextWriter, say: Translator) -> None:
    """Write a prognosis curve, with a row of bars for each state."""
    out.print(title, "bold")
    accuracy = accuracy_of(curve)
    rows = [("", f"{say.duration(curve.times[0])} → {say.duration(curve.times[-1])}", "")]
    for state, chances in sorted(curve.states.items(), key=lambda item: -item[1][-1]):
        bars = "".join(_BARS[min(7, int(chance * 8))] * 2 if chance else "··" for chance in chances)
        rows.append((capital(show_value("state", state, say, gender)), bars, say.share(chances[-1], accuracy)))
    out.table(rows, header=True)
    for note in curve.notes:
        out.print(f"  {note}", "warn")
    out.print(f"  {curve.sentence} {say.method(accuracy)}")
    for other in curve.others:
        out.print(f"  {other.text}")
    out.print()
