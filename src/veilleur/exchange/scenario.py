"""Scenario files: a party and what happens to it."""

import json
from collections.abc import Iterator, Mapping
from functools import cache, partial
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import replace

from veilleur.base import limits
from veilleur.base.errors import BadAnswer, InvalidInput, Refused, VeilleurError
from veilleur.base.toml_text import parse_toml
from veilleur.campaign.blocks import put_blocks_back
from veilleur.engine.play import RandomSource, finish_order
from veilleur.engine.status import status_of
from veilleur.game.actions import AnyParty
from veilleur.game.ruleset import AnyRules
from veilleur.model.events import Event
from veilleur.parsing.old_states import OldStates
from veilleur.parsing.states import read_state
from veilleur.parsing.steps import StepReader, new_party
from veilleur.parsing.stored_durations import with_days_apart
from veilleur.rulesets import load_ruleset
from veilleur.values.names import Names
from veilleur.values.scalars import read_flag, read_number
from veilleur.wording.translator import Translator

if TYPE_CHECKING:
    from random import Random

_KEYS = (
    "ruleset",
    "title",
    "start",
    "seed",
    "options",
    "world",
    "characters",
    "format",
    "state",
    "blocks",
    "steps",
    "odds",
    "odds_world",
)
_CHECKS = ("expect", "expect_world", "elapsed", "refused")
_ABSENT = "∅"


def without_checks(step: Mapping[str, Any]) -> dict[str, Any]:
    """Return a step without what it expects."""
    return {key: value for key, value in step.items() if key not in _CHECKS}


class Scenario(Struct, frozen=True, kw_only=True):
    """A scenario file, read and not yet played."""

    rules: AnyRules
    party: AnyParty
    """Before `characters` join."""
    characters: list[dict[str, Any]]
    steps: list[dict[str, Any]]
    seed: int | None
    document: dict[str, Any]

    def actions(self) -> list[dict[str, Any]]:
        """Return the steps without what they expect."""
        return list(map(without_checks, self.steps))

    def joining(self) -> list[dict[str, Any]]:
        """Return the steps that add the characters."""
        return [{**sheet, "action": "add"} for sheet in self.characters]


class Played(Struct, frozen=True, kw_only=True):
    """One step of a scenario, with the party that it left."""

    step: dict[str, Any]
    party: AnyParty
    events: list[Event] = []
    refusal: VeilleurError | None = None
    failures: list[VeilleurError] = []


def read_scenario(text: str, lang: str) -> Scenario:
    """Return the scenario that a TOML text holds."""
    document = parse_toml(text)
    for key in document:
        if key not in _KEYS:
            raise InvalidInput("unknown_key", text=key, choices=_KEYS)
    if "ruleset" not in document:
        raise InvalidInput("missing", label="ruleset", key='ruleset = "…"')
    rules = load_ruleset(str(document["ruleset"]))
    for key in ("characters", "steps"):
        items = document.setdefault(key, [])
        if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
            raise InvalidInput("not_a_section", key=key)
        if len(items) > limits.STEPS_IN_SCENARIO:
            raise InvalidInput("too_many", most=limits.STEPS_IN_SCENARIO).within("in_section", section=key)
    with Translator(lang, rules).explaining():
        if "state" in document and "format" in document:
            party = read_state(rules, _state_of(document))
        elif "state" in document:  # an export of format 3 or earlier
            party = read_state(rules, OldStates(rules).party(str(document["state"])))
            document["steps"] = with_days_apart(document["steps"])
        else:
            party = new_party(rules, lang, document.get("start"), document.get("options"), document.get("world"))
    seed = read_number(document["seed"]) if "seed" in document else None
    return Scenario(
        rules=rules,
        party=party,
        characters=document["characters"],
        steps=document["steps"],
        seed=seed,
        document=document,
    )


def _state_of(document: Mapping[str, object]) -> bytes:
    """Return the party from which an exported scenario starts. Its stat blocks are apart, each written once."""
    blocks = document.get("blocks", {})

    def block_of(block_id: str) -> bytes:
        if not isinstance(blocks, dict) or not isinstance(blocks.get(block_id), str):
            raise InvalidInput("bad_state")
        return json.dumps(blocks[block_id]).encode()

    return put_blocks_back(str(document["state"]).encode(), block_of)


def dice_of(seed: int | None) -> "Random":
    """Return the generator for a scenario's seed."""
    from random import Random

    return Random(seed)


def assemble(scenario: Scenario, lang: str, random: "Random | None" = None) -> AnyParty:
    """Return the party as the first step finds it."""
    dice = random or dice_of(scenario.seed)
    return _assembled(scenario, lang, lambda: dice)


def _assembled(scenario: Scenario, lang: str, random: RandomSource) -> AnyParty:
    party = scenario.party
    for number, raw in enumerate(scenario.joining(), 1):
        reader = StepReader(scenario.rules, party, lang)
        try:
            step = reader.read(raw)
            party = finish_order(scenario.rules, party, step.order, step.rolls or (), random=random).party
        except VeilleurError as error:
            raise InvalidInput("in_character", number=number, cause=error.phrase) from None
    return party


def fixed_party(scenario: Scenario, lang: str) -> AnyParty | None:
    """Return the party as the first step finds it, or None if that depends on dice in a sheet."""
    dice = cache(partial(dice_of, scenario.seed))
    party = _assembled(scenario, lang, dice)
    has_rolled = dice.cache_info().currsize
    return None if has_rolled else party


def play_scenario(scenario: Scenario, lang: str) -> Iterator[Played]:
    """Yield each step in turn, up to the first that fails. A step that cannot be read raises `InvalidInput`."""
    random = dice_of(scenario.seed)
    party = assemble(scenario, lang, random)
    for number, raw in enumerate(scenario.steps, 1):
        where = {"number": number, "action": str(raw.get("action", "?"))}
        try:
            played, goes_on = _play_step(raw, StepReader(scenario.rules, party, lang), random)
        except InvalidInput as error:
            raise error.within("in_step", **where) from None
        for failure in played.failures:
            failure.within("in_step", **where)
        yield played
        if not goes_on:
            return
        party = played.party


def _play_step(raw: Mapping[str, object], reader: StepReader, random: "Random") -> tuple[Played, bool]:
    """Return what a step did, and whether the scenario can go on after it."""
    must_be_refused = read_flag(raw.get("refused", False))
    form = reader.find_form(str(raw.get("action")))
    played = Played(step={"action": form.name if form else "use"}, party=reader.party)
    try:
        step = reader.read(without_checks(raw))
        played = replace(played, step=step.written)
        finished = reader.finish(step, lambda: random)
    except VeilleurError as error:
        is_unreadable = isinstance(error, InvalidInput) and not isinstance(error, BadAnswer)
        if is_unreadable and (error.code in ("unknown_key", "unknown_action") or not must_be_refused):
            raise
        if not must_be_refused or error.code in ("roll_missing", "rolls_left_over"):
            return replace(played, refusal=error, failures=[error]), False
        return replace(played, refusal=error, failures=list(_unmet(raw, reader.rules, reader.party))), True
    failures = list(_unmet(raw, reader.rules, finished.party))
    if must_be_refused:
        failures.append(Refused("not_refused"))
    return replace(played, party=finished.party, events=finished.events, failures=failures), True


def _unmet(step: Mapping[str, Any], rules: AnyRules, party: AnyParty) -> Iterator[VeilleurError]:
    if not step.keys() & {"expect", "expect_world", "elapsed"}:
        return
    status = status_of(rules, party)
    for key in ("expect", "expect_world"):
        if not isinstance(step.get(key, {}), dict):
            raise InvalidInput("not_a_section", key=key)
    if "elapsed" in step:
        yield from _differences("elapsed", step["elapsed"], party.elapsed)
    for name, expected in step.get("expect", {}).items():
        character = Names(party.characters).one(name)
        yield from _differences(character.name, expected, status["characters"][character.name])
    yield from _differences("world", step.get("expect_world", {}), status["world"])


def _differences(where: str, expected: object, found: object) -> Iterator[VeilleurError]:
    if isinstance(expected, dict) and isinstance(found, dict):
        for key, value in expected.items():
            if key not in found and where.count(".") == 0:
                raise InvalidInput("unknown_key", text=key, choices=list(found))
            yield from _differences(f"{where}.{key}", value, found.get(key, _ABSENT))
    elif isinstance(expected, list) and isinstance(found, list) and len(expected) == len(found):
        for index, (value, item) in enumerate(zip(expected, found, strict=True), 1):
            yield from _differences(f"{where}.{index}", value, item)
    elif not _is_as_expected(expected, found):
        yield Refused("unexpected", where=where, found=_as_json(found), expected=_as_json(expected))


def _as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def _is_as_expected(expected: object, found: object) -> bool:
    if found is None and expected == "null":  # TOML has no null
        return True
    return expected == found and isinstance(expected, bool) == isinstance(found, bool)
