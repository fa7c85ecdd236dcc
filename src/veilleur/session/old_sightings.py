"""What was seen to happen in a journal of formats 1 to 4, whose events do not say."""

from collections.abc import Iterator, Sequence

from veilleur.engine.looks import DEAD, fall_sightings, is_visible, sign_sighting
from veilleur.game.ruleset import AnyRules
from veilleur.model.events import Event, Sighting

_PASSING_TIME = ("waited", "turn")
_END = "condition_ended"


def old_sightings(events: Sequence[Event], first: Event, rules: AnyRules) -> Iterator[Sighting]:
    """Yield what anyone saw of the public events that one rule told of one character. `first` opens their entry."""
    has_time_passed = events[0].at > first.at or first.code in _PASSING_TIME
    if not has_time_passed and any(event.topic in rules.sight.blows for event in events):
        yield Sighting("struck")
    for event in events:
        if event.code == "changed" and "state" in event.values:
            before, after = event.values["state"]
            yield from _fall(before, after, rules)
        elif event.code in rules.sight.signs_told:
            yield sign_sighting(rules.sight.signs_told[event.code], has_ended=False)
        elif event.code in (*rules.sight.gains, _END) and (sign := _visible_condition(event, rules)):
            yield sign_sighting(sign, has_ended=event.code == _END)


def _fall(before: str, after: str, rules: AnyRules) -> list[Sighting]:
    # A state whose changes even its own player is not told of may count secrets in.
    fallen = (DEAD, *rules.recap.fallen_states) if "state" in rules.player_visible_keys else (DEAD,)
    return fall_sightings(before if before in fallen else None, after if after in fallen else None)


def _visible_condition(event: Event, rules: AnyRules) -> str | None:
    """Return the game's own condition that an event names, if anyone can see it and it is no fall."""
    label = event.values.get("name")
    name = label["values"].get("word") if isinstance(label, dict) else event.values.get("condition")
    if not isinstance(name, str) or name in rules.recap.fallen_states:
        return None
    record = rules.ailments.shipped(rules).get(name)
    return name if record and is_visible(rules, record) else rules.sight.signs_told.get(name)
