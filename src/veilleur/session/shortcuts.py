"""What one click can give a character: what was given lately, the presets, and the game's own conditions."""

from collections.abc import Iterator, Mapping

from msgspec import Struct, json

from veilleur.builtin.counters import Count
from veilleur.builtin.effects import GiveEffect
from veilleur.core.text import fold
from veilleur.parsing.forms import forms_of
from veilleur.session.session import Session
from veilleur.views.steps import describe_step
from veilleur.wording.translator import capital

_ENTRIES_LOOKED_AT = 150
_MOST_RECENT = 8
_NOT_REPEATED = ("who", "force", "modifier", "half", "spared")


class ShortcutView(Struct, frozen=True, kw_only=True):
    """One line of the list."""

    label: str
    detail: str = ""
    step: Mapping[str, object]
    """It has no `who`."""
    is_recent: bool = False
    searched: str
    """What a search is matched against."""


def shortcuts(session: Session) -> list[ShortcutView]:
    """Return the list, with the recent first."""
    with session.reading() as now:
        session.viewer.require_gm()
        say = session.translator()
        conditions = [(capital(say.render(each.label)), each.step) for each in session.rules.effects.conditions()]
        repeatable = {GiveEffect.name, Count.name, *(str(step["action"]) for _, step in conditions)}
        recent: dict[bytes, ShortcutView] = {}
        for step in _latest_steps(session, now.head):
            is_gain = step.get("action") != Count.name or ("who" in step and int(str(step.get("by") or 0)) > 0)
            if step.get("action") in repeatable and is_gain and len(recent) < _MOST_RECENT:
                kept = {key: value for key, value in step.items() if key not in _NOT_REPEATED}
                _, _, said = describe_step(kept, say, targets=False).partition(" · ")
                label, _, detail = (said or say(f"action.{kept['action']}")).partition(" · ")
                recent.setdefault(
                    json.encode(kept, order="sorted"), _view(capital(label), detail, kept, is_recent=True)
                )
        presets = [(preset.name, json.decode(preset.step)) for preset in now.party.presets]
    listed = [_view(name, describe_step(step, say, targets=False), step) for name, step in presets]
    listed += [_view(label, "", step) for label, step in sorted(conditions, key=lambda each: fold(each[0]))]
    return [*recent.values(), *(each for each in listed if forms_of(say.game)[str(each.step["action"])].takes_who)]


def _latest_steps(session: Session, head: int) -> Iterator[Mapping[str, object]]:
    for number in range(head, max(0, head - _ENTRIES_LOOKED_AT), -1):
        yield session.service.store.entry(number).step


def _view(label: str, detail: str, step: Mapping[str, object], *, is_recent: bool = False) -> ShortcutView:
    return ShortcutView(label=label, detail=detail, step=step, is_recent=is_recent, searched=fold(label))
