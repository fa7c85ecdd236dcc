"""The arguments of a command that come with their key: `--level 6`, `level=6`, `--no-advance`, or just `level 6`."""

import re
from collections.abc import Sequence
from itertools import pairwise

from veilleur.base.errors import InvalidInput
from veilleur.base.text import fold, plain_signs
from veilleur.model.params import Kind, Param
from veilleur.parsing.forms import Form
from veilleur.values import ValueReader, codec_of
from veilleur.values.scalars import is_none, read_flag

Given = dict[str, object]
"""Raw values by public name."""

MOST_WORDS_IN_VALUE = 7
"""One value may be typed in this many words, as `2D4/2 sup + 1` is."""

_MOST_WORDS_IN_KEY = 4
_WHOLE_NUMBER = re.compile(r"[-+]?[0-9]+")
_FLAG = re.compile(r"(?:--|—|–(?=\D))([^=]+)(?:=(.*))?", re.S)
_NEGATIONS = ("no", "sans", "non", "pas")
_YES_OR_NO = ("yes", "no", "oui", "non", "true", "false", "vrai", "faux")


def flag_of(values: ValueReader, param: Param, owner: str) -> str:
    """Return a parameter's flag as this user types it."""
    return "--" + values.key(param, owner).replace("_", "-")


def fits_words(values: ValueReader, param: Param, words: Sequence[str]) -> bool:
    """Tell whether these words are one value. Two numbers in a row are not, though `3 400` could be read as one."""
    if param.kind in (Kind.AMOUNT, Kind.NUMBER):
        for before, word in pairwise(words):
            if before.isdigit() and word.isdigit():
                return False
    return values.fits(param, " ".join(words))


def longest_fit(values: ValueReader, param: Param, words: Sequence[str]) -> int:
    """Return how many of the first words make one value, at most, and 0 if none do."""
    is_of_names = param.kind is Kind.LIST and param.each.kind is Kind.CHARACTER
    spans_words = codec_of(param).spans_words or is_of_names
    if spans_words and not param.hint.or_new_name:  # any words at all would make a new name
        most = min(len(words), MOST_WORDS_IN_VALUE)
    else:
        most = min(len(words), 1)
    return next((size for size in range(most, 0, -1) if fits_words(values, param, words[:size])), 0)


def take_flags(values: ValueReader, form: Form, words: Sequence[str]) -> tuple[Given, list[str]]:
    """Return the values of `--key value`, `--key=value`, `key=value` and `--no-key`, and the words that are left."""
    given: Given = {}
    bare: list[str] = []
    at = 0
    while at < len(words):
        word = words[at]
        at += 1
        if word == "--":
            bare += words[at:]
            break
        key, equals, tail = word.partition("=")
        flag = _FLAG.fullmatch(word)
        keyed = values.find_param(form.all_params, key, form.name) if equals else None
        if flag:
            param, value, size = _read_flag(values, form, flag[1], flag[2], words[at:])
            _give(given, param, value, word)
            at += size
        elif keyed and not _is_pairs_of_record(values, form, bare, word):
            _give(given, keyed, tail, word)
        else:
            bare.append(word)
    return given, bare


def _is_pairs_of_record(values: ValueReader, form: Form, before: Sequence[str], word: str) -> bool:
    """Tell whether `key=value` belongs to the key just before it, as in `saves con=5`, and not to the command."""
    record = values.find_param(form.all_params, before[-1], form.name) if before else None
    return record is not None and record.kind is Kind.RECORD and values.fits(record, word)


def _give(given: Given, param: Param, value: object, typed: str) -> None:
    if param.name not in given:
        given[param.name] = value
    elif codec_of(param).repeatable:
        before = given[param.name]
        given[param.name] = [*before, value] if isinstance(before, list) else [before, value]
    else:
        raise InvalidInput("given_twice", key=typed)


def _read_flag(
    values: ValueReader, form: Form, key: str, inline: str | None, following: Sequence[str]
) -> tuple[Param, object, int]:
    """Return a flag's parameter, its value, and how many of the following words that value takes."""
    param = values.find_param(form.all_params, key, form.name)
    negation, _, positive = key.partition("-")
    if param is None and inline is None and negation in _NEGATIONS:
        negated = values.find_param(form.all_params, positive, form.name)
        if negated and negated.kind is Kind.FLAG:
            return negated, False, 0
    if param is None:
        own = {"--" + each.name.replace("_", "-"): flag_of(values, each, form.name) for each in form.all_params}
        raise InvalidInput("unknown_key", text=f"--{key}", choices=list(own.values()), also=own)
    if inline is not None:
        return param, inline, 0
    if param.kind is Kind.FLAG:
        return (param, *_yes_or_no(following))
    free = _before_next_flag(following)
    if not free:
        raise InvalidInput("value_missing", key=f"--{key}")
    size = longest_fit(values, param, free) or 1
    if param.kind is Kind.AMOUNT and size > 1 and free[1][:1].isdigit() and values.fits(param, free[0]):
        size = 1
    return param, " ".join(free[:size]), size


def _before_next_flag(words: Sequence[str]) -> Sequence[str]:
    end = next((index for index, word in enumerate(words) if word.startswith("--")), len(words))
    return words[:end]


def _yes_or_no(following: Sequence[str]) -> tuple[bool, int]:
    if following and fold(following[0]) in _YES_OR_NO:
        return read_flag(following[0]), 1
    return True, 0


def take_plain_keys(values: ValueReader, form: Form, words: Sequence[str], given: Given) -> tuple[Given, list[str]]:
    """Return the values whose key has no dashes, as in `niveau 6` or `par Orso`, and the words that are left."""
    keyed: Given = {}
    bare: list[str] = []
    at = 0
    while at < len(words):
        found = read_plain_key(values, form, words[at:], given | keyed)
        if found is None or values.names.exactly(words[at]):
            bare.append(words[at])
            at += 1
        else:
            param, value, size = found
            keyed[param.name] = value
            at += size
    return keyed, bare


def read_plain_key(
    values: ValueReader, form: Form, words: Sequence[str], given: Given
) -> tuple[Param, object, int] | None:
    """Return the parameter whose key the words begin with, its value, and how many words the two take."""
    params = [param for param in form.all_params if param.name not in given]
    for key_size in range(min(len(words), _MOST_WORDS_IN_KEY), 0, -1):
        key, following = words[:key_size], words[key_size:]
        if not all(any(char.isalpha() for char in word) and "=" not in word for word in key):
            continue
        param = values.find_param(params, " ".join(key), form.name)
        if param is None and key_size > 1 and fold(key[0]) in _NEGATIONS:
            negated = values.find_param(params, " ".join(key[1:]), form.name)
            if negated and negated.kind is Kind.FLAG:
                return negated, False, key_size
        if param and param.kind is Kind.FLAG:
            value, size = _yes_or_no(following)
            return param, value, key_size + size
        if param:
            size = _plain_value_size(values, form, param, following, given)
        else:
            size = 0
        if param and size:
            return param, " ".join(following[:size]), key_size + size
    return None


def _plain_value_size(values: ValueReader, form: Form, param: Param, words: Sequence[str], given: Given) -> int:
    if param.kind is Kind.NUMBER and words and _WHOLE_NUMBER.fullmatch(plain_signs(words[0])):
        return 1  # it may be a change, or out of bounds: either way it is for this key
    if param.kind is Kind.NUMBER and param.nullable and words and words[0].isalpha() and is_none(words[0]):
        return 1  # a skeleton has `con none`
    if not (codec_of(param).is_free_text or param.hint.or_new_name):
        return longest_fit(values, param, words)
    # A text runs to the next key.
    taken = given | {param.name: ""}
    sizes = range(1, len(words))
    return next((size for size in sizes if read_plain_key(values, form, words[size:], taken)), len(words))
