"""Cards, dues and reports, in words."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from veilleur.base.calendar import MINUTE
from veilleur.base.errors import Phrase
from veilleur.base.formula import Formula
from veilleur.engine.scheduler import moment_of
from veilleur.game.actions import AnyDue, AnyParty
from veilleur.model.ailments import Ailment, AilmentKind
from veilleur.model.cards import Card, Figure, Mention, Report, Tag
from veilleur.model.party import Character
from veilleur.model.placed_timers import PlacedTimer
from veilleur.model.scene import Counter, Reminder
from veilleur.model.turns import OWN
from veilleur.wording.alike import names_in_short
from veilleur.wording.translator import Translator, capital, signed

_MOST_ROUNDS_COUNTED = 20


class Upcoming(Struct, frozen=True, kw_only=True):
    """Something that will fall due."""

    who: str
    what: str
    seconds: int
    """From now."""
    delay: str
    when: str
    is_test: bool
    secret: bool


class Advice(Struct, frozen=True, kw_only=True):
    """A small table, in words."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    steps: tuple[dict[str, Any] | None, ...] = ()
    """For each row, the step that plays it, if there is one."""
    best: int | None = None
    """The row that is advised."""
    notes: tuple[str, ...] = ()


class TagView(Struct, frozen=True, kw_only=True):
    """A condition or an effect, as a chip."""

    label: str
    tone: str
    left: str
    detail: str = ""
    secret: bool = False
    is_scar: bool = False
    is_offer: bool = False
    ended_by: dict[str, object] | None = None
    """The step, without `who`, that takes it off. Only the GM is given it."""


class CounterView(Struct, frozen=True, omit_defaults=True):
    """A counter, as a chip."""

    name: str
    value: int
    secret: bool
    most: int | None = None
    refill: str | None = None

    @property
    def shown(self) -> str:
        """Return its number, out of its maximum if it has one."""
        return Counter(self.name, self.value, most=self.most).shown


class CardView(Struct, frozen=True, kw_only=True):
    """A character, or the world, as it is drawn."""

    id: int = 0
    """The character's id, which only the GM is given."""
    name: str
    word: str
    tone: str
    pictures: list[dict[str, Any]] = []
    figures: list[dict[str, Any]] = []
    tags: list[TagView] = []
    counters: list[CounterView] = []
    cannot: list[str] = []
    due: Upcoming | None = None
    dead: bool = False
    foe: bool = False
    hidden: bool = False
    has_secret: bool = False
    offstage: bool = False
    group: str = ""
    notes: str = ""
    offers: tuple[str, ...] = ()
    suggested: tuple[str, ...] = ()


def _at_a_glance(seconds: int) -> int:
    """Beyond a few minutes, nobody counts the seconds. Rounded up: by then it has happened."""
    if seconds < 10 * MINUTE:
        return seconds
    return -(-seconds // MINUTE) * MINUTE


def time_left(seconds: int, say: Translator) -> str:
    """Return the time left on a timer. In a fight, one that only waits for its turn ends this round."""
    if isinstance(seconds, PlacedTimer) and seconds.is_waiting:
        return say("due.this_round")
    return say.duration(_at_a_glance(seconds))


def _delay(due: AnyDue, party: AnyParty, say: Translator, names: Mapping[int, str]) -> str:
    seconds, position = moment_of(due)
    fight = party.scene.fight
    if fight and position >= 0 and (due.seconds or seconds):
        holder = names.get(fight.places[position].character)
        rounds = seconds // fight.round_seconds
        if holder and rounds <= _MOST_ROUNDS_COUNTED:
            return say("due.at_turn", round=fight.round + rounds, who=holder)
        if not rounds:
            return say("due.this_round")
    return say("due.in", seconds=_at_a_glance(seconds)) if seconds else say("due.now")


def what_falls_due(character: Character, due: AnyDue, say: Translator) -> str:
    """Return a due in a few words, without its time."""
    return say(f"due.{due.code}", **{"gender": character.gender, **(due.values or {})})


def upcoming(
    character: Character, due: AnyDue, party: AnyParty, say: Translator, names: Mapping[int, str] | None = None
) -> Upcoming:
    """Return a due in words. With the GM's `names`, it says at whose turn of a fight it falls."""
    seconds, _ = moment_of(due)
    return Upcoming(
        who=character.name,
        what=what_falls_due(character, due, say),
        seconds=int(seconds),
        delay=_delay(due, party, say, names or {}),
        when=say.clock(party.now + seconds),
        is_test=due.needs_roll,
        secret=due.secret,
    )


def upcoming_reminder(reminder: Reminder, party: AnyParty, say: Translator) -> Upcoming:
    """Return a reminder as something that will fall due, for nobody."""
    seconds = max(0, reminder.at - party.elapsed)
    return Upcoming(
        who="",
        what=say.render(reminder.label),
        seconds=seconds,
        delay=say("due.in", seconds=_at_a_glance(seconds)),
        when=say.clock(party.start + reminder.at),
        is_test=False,
        secret=True,
    )


def alike_as_one(coming: Iterable[Upcoming], say: Translator) -> Iterator[Upcoming]:
    """Give what falls due, soonest first, with one for all those who have the same thing at the same moment."""
    for _, at_once in groupby(coming, key=lambda each: (each.seconds, each.delay)):
        alike: dict[Upcoming, list[str]] = {}
        for each in at_once:
            alike.setdefault(replace(each, who=""), []).append(each.who)
        for shared, names in alike.items():
            yield replace(shared, who=names_in_short(names, say))


def counter_views(counters: Iterable[Counter]) -> list[CounterView]:
    """Return counters as chips."""
    return [CounterView(each.name, each.value, each.secret, each.most, each.refill) for each in counters]


def ailment_tags(character: Character, say: Translator, names: Mapping[int, str]) -> list[TagView]:
    """Return a chip for each ailment that the game's card does not show itself. A condition has one: its longest.

    `names` holds those who may be mentioned.
    """
    plain = [each for each in character.ailments if not say.game.ailments.is_on_own_card(each)]
    longest: dict[tuple[str, bool], Ailment] = {}
    for ailment in sorted(plain, key=lambda each: (each.left is None and not each.until, each.left or 0)):
        longest[ailment.name, ailment.secret] = ailment
    shown = [
        each for each in plain if each.kind is not AilmentKind.CONDITION or each is longest[each.name, each.secret]
    ]
    tags = [_ailment_tag(ailment, character.gender, say, names) for ailment in shown]
    if character.concentration:
        label = say("tag.concentration", name=character.concentration.label)
        ended_by: dict[str, object] = {"action": "end_concentration"}
        tags.append(
            TagView(label=label, tone="effect", left="", secret=character.concentration.secret, ended_by=ended_by)
        )
    return tags


def _end_of(ailment: Ailment, say: Translator, names: Mapping[int, str]) -> str:
    until = ailment.until
    if until is None:
        return "" if ailment.left is None else time_left(ailment.left, say)
    if until.of in names:
        return say(f"tag.until_{until.edge}_of", name=names[until.of])
    return say(f"tag.until_{until.edge}" if until.of == OWN else "tag.until_soon")


def _signed_amount(amount: int | Formula) -> str:
    if isinstance(amount, int):
        return signed(amount)
    return amount.text.replace("-", "−") if amount.text.startswith(("+", "-")) else f"+{amount}"


def _ailment_tag(ailment: Ailment, gender: str | None, say: Translator, names: Mapping[int, str]) -> TagView:
    record = ailment.record
    details = [
        say.first(f"tag.modify.{figure}", amount=amount) or f"{say.label(figure, 'modify')} {_signed_amount(amount)}"
        for figure, amount in record.modify
    ]
    lent = {"resist": record.resist, "advantage": record.advantage, "disadvantage": record.disadvantage}
    if not (record.is_word and record.kind is AilmentKind.CONDITION):  # a game's own has a note that says it better
        details += [say(f"tag.{key}", words=" / ".join(map(say.word, words))) for key, words in lent.items() if words]
    conditions = [say.render(condition.label, gender=gender) for condition in record.conditions]
    names_conditions = record.word and record.kind is not AilmentKind.CONDITION and not ailment.is_dormant
    if not names_conditions:
        details += conditions
    if ailment.is_dormant:
        details = [say("tag.dormant")]
    if ailment.successes:
        details.append(say("tag.successes", successes=ailment.successes, needed=record.successes))
    if ailment.treatment is not None:
        details.append(say("tag.treated", bonus=ailment.treatment))
    label = capital(say.render(record.label, gender=gender))
    if ailment.source is not None and ailment.source in names:
        label = say("tag.source", label=label, name=names[ailment.source])
        if ailment.is_held:
            details.append(say("tag.held_by", name=names[ailment.source]))
    if names_conditions:  # a touch screen shows no details
        label = " · ".join([label, *conditions])
    notes = f"note.{record.word}.{record.variant}", f"note.{record.word}"
    details.append(say.first(*notes) if record.word else record.note or "")
    is_effect = record.kind is AilmentKind.EFFECT
    return TagView(
        label=label,
        tone="effect" if is_effect and not (record.is_word or record.conditions) else "warn",
        left=_end_of(ailment, say, names),
        detail=", ".join(filter(None, details)),
        secret=ailment.secret,
        ended_by={"action": "end_effect" if is_effect else "end_ailment", "name": record.name},
    )


def word_of(card: Card, say: Translator, gender: str | None) -> str:
    """Return the word that heads a card."""
    if card.word:
        return capital(say.render(card.word, gender=gender))
    return ""


def card_view(
    card: Card,
    true: Card,
    say: Translator,
    names: Mapping[int, str],
    name: str = "",
    gender: str | None = None,
    **more: Any,
) -> CardView:
    """Return a card in words, with the figures of `true`. `names` holds those who may be mentioned."""
    tags = [_tag(tag, say, gender, names) for tag in card.tags]
    return CardView(
        name=name,
        word=word_of(card, say, gender),
        tone=card.tone.value,
        pictures=[_worded(picture, say, gender) for picture in card.pictures],
        figures=[_figure(figure, say, gender) for figure in true.figures],
        tags=[tag for tag in tags if tag],
        cannot=[say.render(phrase, gender=gender) for phrase in true.cannot],
        **more,
    )


def _worded(part: Any, say: Translator, gender: str | None) -> Any:
    if isinstance(part, Phrase):
        return capital(say.render(part, gender=gender))
    if isinstance(part, tuple):
        return [_worded(item, say, gender) for item in part]
    if isinstance(part, Struct):
        fields = {key: _worded(getattr(part, key), say, gender) for key in part.__struct_fields__}
        return fields | {"type": part.__struct_config__.tag}
    return part


def _figure(figure: Figure, say: Translator, gender: str | None) -> dict[str, Any]:
    value = figure.value
    if figure.signed and isinstance(value, int) and value:
        text = signed(value)
    else:
        text = say.render(value, gender=gender)
    label = capital(say.render(figure.label, gender=gender))
    return {
        "label": label,
        "value": text,
        "tone": figure.tone.value,
        "badge": figure.badge,
        "in_fight": figure.in_fight,
        "colour": say.game.colours.get(figure.colour, ""),
    }


def _tag(tag: Tag, say: Translator, gender: str | None, names: Mapping[int, str]) -> TagView | None:
    mentioned = {key: names.get(value.id) for key, value in tag.label.values.items() if isinstance(value, Mention)}
    if None in mentioned.values():
        return None
    label = say(tag.label.code, **{"gender": gender, **tag.label.values, **mentioned})
    left = "" if tag.left is None else time_left(tag.left, say)
    return TagView(
        label=capital(label),
        tone=tag.tone.value,
        left=left,
        detail=say.render(tag.detail, gender=gender) if tag.detail else "",
        ended_by=tag.ended_by,
        is_scar=tag.is_scar,
        is_offer=tag.is_offer,
    )


def advice_of(report: Report, say: Translator) -> Advice:
    """Return a report in words."""
    return Advice(
        title=capital(say.render(report.title)),
        columns=tuple(capital(say.render(column)) for column in report.columns),
        rows=tuple(tuple("" if cell is None else say.render(cell) for cell in row.cells) for row in report.rows),
        steps=tuple(row.step for row in report.rows),
        best=next((index for index, row in enumerate(report.rows) if row.best), None),
        notes=tuple(capital(say.render(note)) for note in report.notes),
    )
