"""Replies as people give them: `7`, `00`, `12+2`, `3+4`, `?`, `success`, `summer winter time`, `harmony=1`, `stop`.

A total may be `bare 5`, and a test may be replaced `by Orso`, or both at once: `bare 5 by Orso`.
A d20 may have an advantage that the rules did not know of: `17 with advantage`.
"""

import re
from collections.abc import Mapping
from functools import lru_cache

from msgspec import to_builtins
from msgspec.structs import replace

from veilleur.base import limits
from veilleur.base.errors import BadAnswer, InvalidInput
from veilleur.base.text import fold, plain_signs
from veilleur.game.answers import ANYONES_KEYS, Answer, Reply, Word
from veilleur.game.ruleset import AnyRules
from veilleur.values.names import Names
from veilleur.values.scalars import as_text, is_number, read_flag, read_number, split_named_amount
from veilleur.wording.translator import Translator

_KEYS = (*ANYONES_KEYS, "modifier", "force", "secret", "stop", "by", "by_program")
_STOP = ("stop", "arret", "arreter")
_MOST_ROLLS = limits.DUES_IN_ACTION * 4
_ENDS_IN_HELPER = re.compile(r"(?P<body>.*?)(?:^| )(?:by|par) (?P<helper>.+)", re.I)
_NAME_THEN_TOTAL = re.compile(r"(?P<name>.+?) (?P<total>(?:bare |brut )?[+-]?[0-9]+)", re.I)
_EDGE = re.compile(r"(?:\b(?:with|avec) )?\b(?P<against>dis|d[eé]s)?ad?vantage\b", re.I)
_BARE_TOTAL = re.compile(r"(?:bare|brut) (?P<total>.+)", re.I)
_ENDS_IN_SIGNED_NUMBERS = re.compile(r"(?P<body>.*?)(?P<signed>(?: ?[+-] ?[0-9]{1,4})*)")


def read_rolls(raw: object, say: Translator, names: Names) -> tuple[Reply, ...]:
    """Read a step's `rolls`: a list, or a text with commas between the replies."""
    if isinstance(raw, str):
        raw = re.split("[,;]", raw)
    items = raw if isinstance(raw, list | tuple) else [raw]
    if len(items) > _MOST_ROLLS:
        raise InvalidInput("too_many", most=_MOST_ROLLS)
    return tuple(read_reply(item, say, names) for item in items)


def read_reply(raw: object, say: Translator, names: Names) -> Reply:
    """Read one reply: what was shown alone, or a table with `roll`, `modifier` and the other `_KEYS`."""
    try:
        if isinstance(raw, Mapping) and raw.keys() & set(_KEYS):
            reply = _read_table(raw, say)
        else:
            reply = _read_shown(raw, say)
        if reply.by:
            return _with_helper_found(reply, reply.by, say, names)
        return reply
    except BadAnswer:
        raise
    except InvalidInput as error:
        raise BadAnswer(error.code, **error.values) from None


def written_answer(answer: Answer) -> object:
    """Return a stored answer as an item of `rolls`."""
    written = to_builtins(replace(answer, by_program=False, bare=False, faces=()))
    if answer.faces:
        written["roll"] = " ".join(map(str, answer.faces))
    if answer.bare and answer.roll is not None:
        written["bare_total"] = written.pop("roll")
    if written.keys() == {"roll"} and not isinstance(answer.roll, dict):
        return written["roll"]
    return written


def _with_helper_found(reply: Reply, typed: str, say: Translator, names: Names) -> Reply:
    """Return the reply with its helper's whole name. Their total may follow it, unless it reads as `Guard 2` does."""
    followed = _NAME_THEN_TOTAL.fullmatch(typed)
    if followed and not (reply.tokens or reply.signed or names.candidates(typed)):
        total = _read_text(followed["total"], say)
        reply = replace(reply, text=total.text, tokens=total.tokens, signed=total.signed, bare=total.bare)
        typed = followed["name"]
    return replace(reply, by=names.one(typed).name)


def _read_table(raw: Mapping[str, object], say: Translator) -> Reply:
    for key in raw:
        if key not in _KEYS:
            raise InvalidInput("unknown_key", text=str(key), choices=_KEYS[:-1])
    if raw.get("bare_total") is None:
        reply = _read_shown(raw.get("roll"), say)
    elif raw.get("roll") is None:
        reply = replace(_read_shown(raw["bare_total"], say), bare=True)
    else:
        raise InvalidInput("bare_and_final")
    return replace(
        reply,
        by=as_text(raw["by"]) if raw.get("by") else reply.by,
        advantage=read_flag(raw.get("advantage", False)) or reply.advantage,
        disadvantage=read_flag(raw.get("disadvantage", False)) or reply.disadvantage,
        modifier=read_number(raw.get("modifier") or 0),
        force=_word(raw["force"], say) if raw.get("force") else None,
        secret=read_flag(raw.get("secret", False)),
        stop=read_flag(raw.get("stop", reply.stop)),
        by_program=read_flag(raw.get("by_program", False)),
    )


def _read_shown(raw: object, say: Translator) -> Reply:
    if raw is None:
        return Reply()
    if isinstance(raw, Mapping):
        spent = tuple((_word(key, say), read_number(amount)) for key, amount in raw.items())
        return Reply(text=as_text(raw), spent=spent)
    if isinstance(raw, list | tuple):
        if len(raw) > limits.LIST_LENGTH:
            raise InvalidInput("too_many", most=limits.LIST_LENGTH)
        return Reply(text=as_text(list(raw)), tokens=tuple(_token(as_text(item), say) for item in raw), is_list=True)
    if not isinstance(raw, str):
        return Reply(text=as_text(raw), tokens=(read_number(raw),))
    if len(raw) > limits.COMMAND_LENGTH:
        raise InvalidInput("too_long", most=limits.COMMAND_LENGTH)
    return _read_text(plain_signs(raw), say)


def _read_text(text: str, say: Translator) -> Reply:
    if fold(text) in _STOP:
        return Reply(text=text, stop=True)
    helped = _ENDS_IN_HELPER.fullmatch(text)
    if helped:
        return replace(_read_text(helped["body"], say), by=helped["helper"])
    edges = [bool(found["against"]) for found in _EDGE.finditer(text)]
    if edges:
        reply = _read_roll(" ".join(_EDGE.sub("", text).split()), say)
        return replace(reply, advantage=not all(edges), disadvantage=any(edges))
    bare = _BARE_TOTAL.fullmatch(text)
    if bare:
        return replace(_read_roll(bare["total"], say), bare=True)
    return _read_roll(text, say)


def _read_roll(text: str, say: Translator) -> Reply:
    if "=" in text or ":" in text:
        pairs = map(split_named_amount, re.split(r"[\s,;+]+", re.sub(r"\s*([=:])\s*", r"\1", text)))
        return Reply(text=text, spent=tuple((_word(key, say), read_number(amount)) for key, amount in pairs))
    parts = _ENDS_IN_SIGNED_NUMBERS.fullmatch(text)
    assert parts is not None
    signed = tuple(int(term) for term in re.findall(r"[+-][0-9]+", parts["signed"].replace(" ", "")))
    body = parts["body"].strip()
    if body in ("", "?"):
        return Reply(text=text, signed=signed, asks_for_roll=body == "?")
    whole = _token(body, say)
    if isinstance(whole, int) or whole.meanings:  # a result's name may be several words
        return Reply(text=text, tokens=(whole,), signed=signed)
    tokens = tuple(_token(word, say) for word in re.findall(r"[^\s,;+/]+", body))
    return Reply(text=text, tokens=tokens or (whole,), signed=signed)


def _token(text: str, say: Translator) -> int | Word:
    if is_number(text):
        return read_number(text)
    return _word(text, say)


def _word(raw: object, say: Translator) -> Word:
    text = as_text(raw)
    return Word(text, _meanings(say.game, say.lang).get(fold(text), (text,) if text.isidentifier() else ()))


@lru_cache(maxsize=16)
def _meanings(rules: AnyRules, lang: str) -> dict[str, tuple[str, ...]]:
    """Return, for each way to spell a word of the game, the words that it can mean. Public names come first."""
    say = Translator(lang, rules)
    words = [code.removeprefix("value.") for code in say.words if code.startswith("value.")]
    meanings: dict[str, tuple[str, ...]] = {fold(word): (word,) for word in words}
    for word in words:
        for spelling in map(fold, say.spellings(f"value.{word}")):
            if word not in meanings.get(spelling, ()):
                meanings[spelling] = (*meanings.get(spelling, ()), word)
    return meanings
