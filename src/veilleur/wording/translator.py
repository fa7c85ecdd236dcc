"""Phrases into sentences.

A template is `str.format` with these specifications:

    {n:+}          a signed number                 {kind:@value}   the entry `value.KIND` (any prefix; lists too)
    {n:#day|days}  the number and its noun         {n:is|are}      the form alone (for names too)
    {s:duration}   seconds, in the game's units    {now:clock}     a date and time; {now:time}, the time alone
    {p:%}          a fraction as a percentage      {names:and}     a list, with "and" before its last item
    {items:lines}  a list, one item a line  {name:action}   an action's label, if that is its name
    {name:gauge}   the name of a pool              {key:label}     a label, even of one pool
    {e}            French "e" for a woman          {g:il|elle}     the form for the character's gender
    {mend}         the nearest to `text` of `choices` (or of the game's `words`), or else the list of them

In French, "de" and "que" lose their e before a value that starts with a vowel.
"""

import os
import re
from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from fractions import Fraction
from functools import cache
from math import ceil
from string import Formatter
from typing import Any

from msgspec import Struct

from veilleur.base.accuracy import Accuracy
from veilleur.base.calendar import DAY, MINUTE, Calendar, DiceDuration
from veilleur.base.errors import InvalidInput, Phrase, Translated, VeilleurError, Words
from veilleur.base.text import fold, nearest, printable
from veilleur.game.ruleset import AnyRules
from veilleur.model.gauges import HIT_POINTS, OF_GAUGE, GaugeNames
from veilleur.model.params import Param
from veilleur.wording import (
    actions,
    ailments,
    backups,
    bestiary,
    blocks,
    casting,
    characters,
    clock,
    dice,
    endings,
    errors,
    exchange,
    file_errors,
    formats,
    odds,
    proposals,
    refills,
    rolls,
    scenes,
    secrets,
    sheets,
    sight,
    steps,
    summary,
    turns,
)
from veilleur.wording import choices as spending

LANGUAGES = ("en", "fr")
ON_PAGE = "page."
"""It starts the key of a game's wording for the page, and is itself a key of the page's catalogue."""
_LANGUAGE_NAMES = {"en": "en", "english": "en", "anglais": "en", "fr": "fr", "french": "fr", "francais": "fr"}
_MOST_CHOICES_LISTED = 20
_VERY_CLOSE = 0.75
_LONGEST_QUOTE = 600
_COMMON = (
    formats.WORDS,
    clock.WORDS,
    rolls.WORDS,
    dice.WORDS,
    characters.WORDS,
    steps.WORDS,
    proposals.WORDS,
    secrets.WORDS,
    sheets.WORDS,
    actions.WORDS,
    scenes.WORDS,
    refills.WORDS,
    casting.WORDS,
    endings.WORDS,
    ailments.WORDS,
    turns.WORDS,
    bestiary.WORDS,
    blocks.WORDS,
    errors.WORDS,
    file_errors.WORDS,
    backups.WORDS,
    odds.WORDS,
    spending.WORDS,
    exchange.WORDS,
    summary.WORDS,
    sight.WORDS,
)
_ELIDES = re.compile(r"\b(?:[dD]e|[qQ]ue) $")
_VOWEL_SOUND = re.compile(r"[aeiouàâéèêëîïôœæ]|hé|y[^aeiouéè]", re.I)
_FORMATTER = Formatter()
# One dict is searched much faster than many. The first catalogue to have a code wins.
_COMMON_WORDS = {code: entry for words in reversed(_COMMON) for code, entry in words.items()}


def _read_language(text: str) -> str:
    language = _LANGUAGE_NAMES.get(fold(text.replace("-", "_").split("_")[0]))
    if language is None:
        raise InvalidInput("unknown_language", text=text, choices=list(LANGUAGES))
    return language


def choose_language(text: str | None = None) -> str:
    """Return the language that is asked for, or else the system's."""
    if text:
        with Translator(choose_language()).explaining():
            return _read_language(text)
    return _system_language()


def _system_language() -> str:
    """Follow gettext's order, in which LANGUAGE comes first and is a list."""
    for name in ("VEILLEUR_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        for setting in os.environ.get(name, "").lower().split(":"):
            if setting and (name != "LANGUAGE" or setting[:2] in LANGUAGES):
                return "fr" if setting.startswith("fr") else "en"
    import locale

    try:
        setting = locale.getlocale()[0] or ""  # Windows sets none of those variables
    except ValueError:  # a locale that Python does not know, such as en_150
        setting = locale.setlocale(locale.LC_CTYPE)
    if setting.lower().startswith("fr"):
        return "fr"
    return "en"


def signed(number: int) -> str:
    """Return a number with its sign."""
    return f"+{number}" if number >= 0 else f"−{-number}"


def capital(text: str) -> str:
    """Return a text with its first letter in upper case."""
    return text[:1].upper() + text[1:]


def small(label: str) -> str:
    """Return a label for the middle of a line. An abbreviation keeps its capitals."""
    if label[1:2].isupper():
        return label
    return label[:1].lower() + label[1:]


def _count_of(value: int | str | Sequence[object]) -> int:
    """Return the number that a word agrees with: the figure itself, the length of a list, or 1 for a name."""
    if isinstance(value, str):
        return 1
    if isinstance(value, list | tuple):
        return len(value)
    assert not isinstance(value, Sequence)
    return value


@cache
def _page_words(rules: AnyRules) -> Words:
    """Return the game's entries `page.CODE` as `CODE`. They name a form's field, where the usual ones name a flag."""
    return {code.removeprefix(ON_PAGE): entry for code, entry in rules.words.items() if code.startswith(ON_PAGE)}


class Translator:
    """Words things in one language. Call it with the key of a catalogue's entry, and that entry's values."""

    strict = False
    """Tests set it: a missing entry or value then raises. Otherwise an old journal's codes are shown as they are."""

    def __init__(self, lang: str, rules: AnyRules | None = None, options: Struct | None = None, *more: Words) -> None:
        self.lang = lang
        self.rules = rules
        if rules:
            options = options or rules.options()
            self.calendar, self.gauges = rules.calendar(options), rules.gauge_names(options)
        else:
            self.calendar, self.gauges = Calendar(), GaugeNames()
        catalogues: list[Any] = [rules.words if rules else {}, *more, _COMMON_WORDS]
        if rules and any(ON_PAGE in words for words in more):
            catalogues.insert(0, _page_words(rules))
        self.words: Words = ChainMap(*catalogues)
        self._column = LANGUAGES.index(lang)

    @property
    def game(self) -> AnyRules:
        """Return the rule set, where the caller knows that there is one."""
        assert self.rules is not None
        return self.rules

    def __call__(self, code: str, /, **values: Any) -> str:
        entry = self.words.get(code)
        try:
            if entry is None:
                raise KeyError(code)
            return self._fill(entry[self._column], values)
        except (KeyError, TypeError, ValueError, AttributeError, ArithmeticError):
            if self.strict:
                raise
            return printable(code.rpartition(".")[2].replace("_", " "))

    def render(self, said: object, **more: object) -> str:
        """Return a phrase, a number or a list of them as text. `more` adds to the values of a phrase."""
        return self._show(said, more)

    def first(self, *codes: str, **values: Any) -> str:
        """Return the first of these entries that exists, or an empty text."""
        return next((self(code, **values) for code in codes if code in self.words), "")

    def word(self, value: str, gender: str | None = None) -> str:
        """Return a word of the game, such as a state, in this gender."""
        return self(f"value.{value}", gender=gender)

    def label(self, param: Param | str, owner: str = "") -> str:
        """Return the label of a parameter. `owner` is its action."""
        name = param if isinstance(param, str) else param.name
        key, is_of_gauge, gauge = name.partition(OF_GAUGE)
        if is_of_gauge:
            return self.first(f"field.{key}.each", gauge=self.gauge(gauge)) or self.gauge(gauge)
        return self.first(f"field.{owner}.{name}") or self(f"field.{name}")

    def gauge(self, name: str) -> str:
        """Return the name of a pool, which is the GM's own text unless it is the usual one."""
        return self(f"field.{name}") if name == HIT_POINTS else printable(name)

    def gauge_spellings(self, names: Sequence[str]) -> Iterator[tuple[str, str]]:
        """Yield each of these keys that is of one pool, with each way to type it. The first pool is also the HP."""
        keys = [(name, *name.split(OF_GAUGE, 1)) for name in names if OF_GAUGE in name]
        for name, key, gauge in keys:
            for spelling in self.spellings(f"field.{key}.each") or ["{gauge}"]:
                yield name, spelling.replace("{gauge}", gauge)
        for name, key, gauge in keys:
            if gauge in (HIT_POINTS, self.gauges.present[0]):
                for spelling in self.spellings(f"field.{key}.each") or ["{gauge}"]:
                    yield from ((name, spelling.replace("{gauge}", each)) for each in self.spellings("field.hp"))

    def help(self, param: Param, owner: str = "") -> str:
        """Return the explanation of a parameter, or an empty text."""
        return self.first(f"help.{owner}.{param.name}", f"help.field.{param.name}")

    def spellings(self, code: str) -> list[str]:
        """Return every way to type an entry: both languages (the user's first), both genders, and its aliases."""
        found = []
        for column in (self._column, 1 - self._column):
            entry, aliases = self.words.get(code), self.words.get(f"alias.{code}")
            if entry:
                found += [
                    self._fill(entry[column], {"gender": each, "gauge": "{gauge}"}) for each in (None, "feminine")
                ]
            if aliases:
                found += filter(None, aliases[column].split("|"))
        return list(dict.fromkeys(found))

    def explain(self, error: VeilleurError) -> str:
        """Return an error's sentence."""
        return error.message or capital(self.render(error.phrase))

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Give each error that passes through its sentence."""
        try:
            yield
        except VeilleurError as error:
            error.message = self.explain(error)
            raise

    def clock(self, now: int) -> str:
        """Return the date and the time of a moment."""
        return f"{self.render(self.calendar.date(now))}, {self.render(self.calendar.time(now))}"

    def duration(self, seconds: int) -> str:
        """Return a duration in the game's units."""
        rounds, rest = divmod(seconds, self.calendar.round)
        if not rest and 0 < seconds < 2 * MINUTE and seconds != MINUTE:
            return self("unit.round", n=rounds)
        parts = []
        for size, unit in ((DAY, "day"), (self.calendar.hour, "hour"), (MINUTE, "minute"), (1, "second")):
            count, seconds = divmod(seconds, size)
            if count:
                parts.append(self(f"unit.{unit}", n=count))
        return " ".join(parts) or self("unit.second", n=0)

    def dice_duration(self, duration: DiceDuration) -> str:
        """Return a duration in dice as words: `1d4 rounds`."""
        units = {1: "second", MINUTE: "minute", self.calendar.hour: "hour", DAY: "day", self.calendar.round: "round"}
        if duration.unit not in units:
            return f"{duration.dice} × {self.duration(duration.unit)}"
        return self(f"unit.{units[duration.unit]}", n=2).replace("2", duration.dice.text, 1)

    def percent(self, chance: Fraction | str, *, certain: bool = True) -> str:
        """Return a chance as a percentage, which is never 0 % or 100 % for what is not certain."""
        share = Fraction(chance) * 100
        if certain and share in (0, 100):
            figure = str(share)
        elif not Fraction(1, 10) <= share <= Fraction(999, 10):
            figure = "< 0.1" if share < 1 else "> 99.9"
        else:
            figure = f"{float(share):.{0 if share.denominator == 1 or 10 <= share <= 90 else 1}f}"
        return self("percent", figure=self.decimal(figure))

    def share(self, chance: Fraction, accuracy: Accuracy) -> str:
        """Return a chance as a short figure, which claims no more than is known of it."""
        if accuracy.is_exact:
            return self.percent(chance)
        if accuracy.set_aside:
            least, most = (self.percent(bound, certain=False) for bound in accuracy.bounds(chance))
            if least == most:
                return least
            margin = accuracy.set_aside
        else:
            margin = Fraction(3_842, 1_000 * (accuracy.samples + 3))  # Wilson's, at 95 %, for what no sample showed
        if 0 < chance < 1:
            if 0 < accuracy.samples <= 100:  # so few say nothing of a tenth of a point
                chance = Fraction(round(chance * 100), 100)
            return f"≈ {self.percent(chance, certain=False).lstrip('<> ')}"
        bound = Fraction(ceil(margin * 1_000), 1_000)
        if chance:
            return f"> {self.percent(1 - bound)}"
        return f"< {self.percent(bound)}"

    def chance(self, chance: Fraction, accuracy: Accuracy) -> str:
        """Return a chance, with its interval where the figure is only an estimate."""
        figure = self.share(chance, accuracy)
        if not figure.startswith("≈"):
            return figure
        low, high = (self.percent(Fraction(bound), certain=False) for bound in accuracy.interval(chance))
        return self("odds.estimate", chance=figure, low=low, high=high)

    def method(self, accuracy: Accuracy) -> str:
        """Return the sentence that says whether odds are exact, bounded or sampled."""
        if accuracy.samples:
            return self("odds.sampled", samples=accuracy.samples)
        if accuracy.set_aside:
            tenths = ceil(accuracy.set_aside * 1_000)
            return self("odds.bounded", points=tenths / 10)
        return self("odds.exact")

    def decimal(self, figure: str) -> str:
        """Return a figure with this language's decimal mark."""
        if self.lang == "fr":
            return figure.replace(".", ",")
        return figure

    def _fill(self, template: str, values: Mapping[str, Any]) -> str:
        if "{" not in template:
            return template
        parts: list[str] = []
        for literal, key, spec, _ in _FORMATTER.parse(template):
            filled = "" if key is None else self._field(key, spec or "", values)
            if self.lang == "fr" and _ELIDES.search(literal) and _VOWEL_SOUND.match(filled):
                literal = literal[:-2] + "'"
            parts += literal, filled
        return "".join(parts)

    def _field(self, key: str, spec: str, values: Mapping[str, Any]) -> str:
        gender = values.get("gender")
        if key in ("e", "g"):
            masculine, feminine = (spec or "|e").split("|")
            return feminine if gender == "feminine" else masculine
        if key == "mend" and "mend" not in values:
            return self._mend(values)
        value = values[key]
        if spec.startswith("@"):
            words = value if isinstance(value, list | tuple) else [value]
            return ", ".join(self(f"{spec[1:]}.{word}", gender=gender) for word in words)
        if "|" in spec:
            count = _count_of(value)
            plural = abs(count) >= 2 if self.lang == "fr" else count != 1
            one, several = spec.removeprefix("#").split("|")
            form = several if plural else one
            return f"{self._show(value, {})} {form}" if spec.startswith("#") else form
        match spec:
            case "+":
                return signed(value)
            case "action" if f"action.{value}" in self.words:
                return self(f"action.{value}")
            case "label":
                return self.label(value)
            case "gauge":
                return self.gauge(value)
            case "duration":
                return self.duration(value)
            case "clock":
                return self.clock(value)
            case "time":
                return self.render(self.calendar.time(value))
            case "lines":
                return "".join(f"\n- {capital(self._show(item, {}))}" for item in value)
            case "%":
                return self.percent(value)
            case "and" if isinstance(value, list | tuple) and len(value) > 1:
                return self("list.and", most=value[:-1], last=value[-1])
        return self._show(value, {"gender": gender})

    def _show(self, value: Any, inherited: Mapping[str, Any]) -> str:
        match value:
            case Phrase(code, values) | {"code": str(code), "values": dict(values)}:
                return self(code, **{**inherited, **values})
            case Translated(english, french):
                return french if self.lang == "fr" else english
            case None:
                return "—"
            case bool():
                return self("yes" if value else "no")
            case int():
                if abs(value) < 10**30:
                    return str(value).replace("-", "−")
                return "…"
            case float():
                return self.decimal(f"{value:.1f}")
            case list() | tuple():
                return ", ".join(self._show(item, inherited) for item in value)
        text = str(value)
        return printable(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…")

    def _mend(self, values: Mapping[str, Any]) -> str:
        """Suggest the nearest choice, always in this user's words. `also` maps other spellings to their choice."""
        also: dict[str, str] = dict(values.get("also", {}))
        choices = [self._show(choice, {}) for choice in values.get("choices", ())]
        for word in values.get("words", ()):
            choices.append(word if self.lang == "en" else self.word(word))
            also |= dict.fromkeys((word, *self.spellings(f"value.{word}")), choices[-1])
        text = str(values["text"])
        close = nearest(text, choices, _VERY_CLOSE) or also.get(nearest(text, also, _VERY_CLOSE) or "")
        close = close or nearest(text, choices)
        if close:
            return self("mend.nearest", word=close)
        if not choices:
            return self("mend.none")
        if len(choices) > _MOST_CHOICES_LISTED:
            choices = [*choices[:_MOST_CHOICES_LISTED], "…"]
        return self("mend.choices", choices=choices)
