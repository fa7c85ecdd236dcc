"""The command language, which the CLI, its shell and the web page's bar share. Words become a step's raw values."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from veilleur.base.errors import InvalidInput
from veilleur.base.pools import EDGES
from veilleur.base.text import fold
from veilleur.builtin.dice import RollDice
from veilleur.builtin.effects import GiveEffect
from veilleur.builtin.party import Add
from veilleur.builtin.ready_effects import ready_effect
from veilleur.model.gauges import OF_GAUGE, current_of
from veilleur.model.params import Kind
from veilleur.parsing.flags import Given, longest_fit, read_plain_key, take_flags, take_plain_keys
from veilleur.parsing.forms import Form
from veilleur.parsing.hit_parts import HitReader, takes_parts
from veilleur.parsing.placer import Placer
from veilleur.parsing.words import quote
from veilleur.values import ValueReader
from veilleur.values.gauge_codecs import gathered, spread, whole_attribute

_UNTIL = ("until", "till", "jusqua", "jusquau", "jusquaux")
_WITH = ("with", "avec", "en")
_SPELL_WORDS = range(1, 9)
"""The name of a ready-made effect has so many words."""
_COUNT_FIRST = re.compile(r"([0-9]{1,4})[x×]?")
_COUNT_LAST = re.compile(r"[x×]([0-9]{1,4})")
_TIME_OR_DURATION = re.compile(r"(?:0(?=[0-3])(?!0:00))?([0-9]):([0-9]{2})")
"""`1:30` and `01:30` may be a duration. `06:00` and `22:00` are times of day."""


def read_action(values: ValueReader, form: Form, words: Sequence[str]) -> Given:
    """Return the step that the words after an action's name make."""
    kinds = [param.kind for name in form.positional for param in form.params if param.name == name]
    if kinds == [Kind.TEXT, Kind.STEP] and len(words) > 1 and not any(word.startswith("--") for word in words[:2]):
        # A name, then a whole command, whose flags are its own.
        if len(words) == 2:
            command = words[1]
        else:
            command = " ".join(map(quote, words[1:]))
        return {"action": form.name, form.positional[0]: words[0], form.positional[1]: command}
    if any(param.kind is Kind.GAUGES for param in form.params):  # each pool's name is then a key too
        form = replace(form, params=tuple(dict.fromkeys((*form.params, *spread(form.params, values.say)))))
    given, bare = take_flags(values, form, words)
    if form.takes_who and not all(word.strip() for word in bare):  # a script's empty variable is not "everyone"
        raise InvalidInput("empty")
    if form.action is Add:
        given |= _read_new_character(values, form, bare, given)
    else:
        bare = _take_preset(values, form, bare, given)
        bare = _take_until(values, form, bare, given)
        if form.action is RollDice:
            bare = _take_flags_of_roll(values, form, bare, given)
        if form.action is GiveEffect:
            bare = _take_caster(values, form, bare, given)
        if takes_parts(form):
            bare = HitReader(values, form).take_hit(bare, given)
        given |= _read_bare_words(values, form, bare, given)
    return {"action": form.name, **gathered(given)}


def read_arguments(values: ValueReader, form: Form, words: Sequence[str]) -> Given:
    """Return the raw values of an adviser, or of a command that is no action."""
    given, bare = take_flags(values, form, words)
    return given | _read_bare_words(values, form, bare, given)


def _read_bare_words(values: ValueReader, form: Form, words: Sequence[str], given: Given) -> Given:
    """Read the words by their positions. Only if that fails are some of them taken for keys without dashes."""
    placed = Placer(values, form, given).read(words)
    if placed is not None:
        return placed
    if len(words) > 1 and form.positional:  # a number may be followed by what it counts: `stun ada 3 rounds`
        counted = values.find_param(form.params, words[-1], form.name)
        if counted and counted.name == form.positional[-1] and counted.kind in (Kind.AMOUNT, Kind.NUMBER):
            placed = Placer(values, form, given).read(words[:-1])
        if counted and placed is not None and counted.name in placed:
            return placed
    keyed, rest = take_plain_keys(values, form, words, given)
    placer = Placer(values, form, given | keyed)
    placed = placer.read(rest)
    return keyed | (placer.guess(rest) if placed is None else placed)


def _take_preset(values: ValueReader, form: Form, words: list[str], given: Given) -> list[str]:
    """Move a preset's name into `given`, since it comes before the names, and return the other words."""
    for param in form.params:
        if param.kind is Kind.PRESET and param.name not in given and words:
            size = longest_fit(values, param, words) or 1
            given[param.name] = " ".join(words[:size])
            return words[size:]
    return words


def _take_flags_of_roll(values: ValueReader, form: Form, words: list[str], given: Given) -> list[str]:
    """Move the flags that end `roll 1d20 Stealth with advantage` into `given`, since a label would swallow them.

    After a label, only advantage and disadvantage are flags: `secret` may belong to `passage secret`.
    """
    flag = values.find_param(form.all_params, words[-1], form.name) if len(words) > 1 else None
    if flag is None or flag.kind is not Kind.FLAG or flag.name in given:
        return words
    more: Given = {flag.name: True}
    rest = _take_flags_of_roll(values, form, words[: -2 if fold(words[-2]) in _WITH else -1], more)
    follows_dice = bool(rest) and any(map(str.isdigit, rest[-1]))
    if not (follows_dice or flag.name in EDGES):
        return words
    given |= more
    return rest


def _take_caster(values: ValueReader, form: Form, words: list[str], given: Given) -> list[str]:
    """Move the caster of `Bless by Anselme` into `given`. After no spell, as in `Bitten by Ogre`, all is the name."""
    rules = values.say.game
    if "by" in given or not rules.effects.ready_made(rules.options()):
        return words
    for at, word in enumerate(words):
        param = values.find_param(form.params, word, form.name)
        size = longest_fit(values, param, words[at + 1 :]) if param and param.name == "by" else 0
        runs = (" ".join(words[max(0, end - length) : end]) for end in range(at + 1) for length in _SPELL_WORDS)
        if size and any(ready_effect(rules, rules.options(), run, {}) for run in runs):
            given["by"] = " ".join(words[at + 1 : at + 1 + size])
            return words[:at] + words[at + 1 + size :]
    return words


def _take_until(values: ValueReader, form: Form, words: list[str], given: Given) -> list[str]:
    """Move the end of `wait until dawn`, `wait next` or `wait 22:00` into `given`, and return the other words."""
    param = next((param for param in form.params if param.kind is Kind.UNTIL), None)
    if param is None or param.name in given or not words:
        return words
    if fold(words[0]) in _UNTIL:
        size = longest_fit(values, param, words[1:]) or len(words) - 1
        given[param.name] = " ".join(words[1 : 1 + size])
        return words[1 + size :]
    doubtful = _TIME_OR_DURATION.fullmatch(words[0])
    if doubtful:
        raise InvalidInput("time_or_duration", text=words[0], duration=f"{doubtful[1]}h{doubtful[2]}")
    is_duration = re.match(r"[0-9]+(?![0-9:])", words[0])
    size = 0 if is_duration else longest_fit(values, param, words)
    if size:
        given[param.name] = " ".join(words[:size])
    return words[size:]


def _read_new_character(values: ValueReader, form: Form, words: Sequence[str], given: Given) -> Given:
    """Read `6 gobelins niveau 1 pv 7`: how many, a name of any words, then keys without dashes."""
    if "name" in given:
        name_ends = 0
    else:
        name_ends = _end_of_name(values, form, words, given)
    keyed, left_over = take_plain_keys(values, form, words[name_ends:], given | {"name": ""})
    if left_over:
        raise InvalidInput("word_left_over", text=left_over[0])
    name = list(words[:name_ends])
    if len(name) > 1 and "count" not in given | keyed:
        first, last = _COUNT_FIRST.fullmatch(name[0]), _COUNT_LAST.fullmatch(name[-1])
        if first:
            keyed["count"], name = first[1], name[1:]
        elif last:
            keyed["count"], name = last[1], name[:-1]
    if name:
        keyed["name"] = " ".join(name)
    # Alone, "pv 50" is the most that one can have.
    for param in form.params:
        current = current_of(param.name)
        is_on_sheet = whole_attribute(param) in values.say.game.sheet_type().__struct_fields__
        if current != param.name and is_on_sheet and param.name not in given | keyed:
            if current in keyed:
                keyed[param.name] = keyed.pop(current)
            elif current in given and (param.required or OF_GAUGE in current) and whole_attribute(param) not in given:
                keyed[param.name] = given[current]
    return keyed


def _end_of_name(values: ValueReader, form: Form, words: Sequence[str], given: Given) -> int:
    """Return where the first key with a value stands. A flag such as `caché` alone may be part of a name."""
    taken = given | {"name": ""}
    first_flag = None
    for at in range(1, len(words)):
        found = read_plain_key(values, form, words[at:], taken)
        if found is None:
            first_flag = None
            continue
        param, _, size = found
        is_free_text = param.kind in (Kind.ROLLS, Kind.TEXT, Kind.BLOCK)
        value_is_number = words[at + size - 1][:1].isdigit()
        if param.kind is Kind.FLAG:
            first_flag = first_flag or at
        elif value_is_number or not is_free_text:
            return first_flag or at
    return len(words)
