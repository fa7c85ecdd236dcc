"""What one click can give a character: what was given lately, the presets, the game's conditions and spells."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec import Struct, json
from msgspec.structs import replace

from veilleur.base.text import fold
from veilleur.builtin.ailments import GiveOwnAilment
from veilleur.builtin.counters import Count
from veilleur.builtin.effects import GiveEffect
from veilleur.game.capabilities import Shortcut
from veilleur.model.ailments import AilmentKind
from veilleur.model.party import Gender
from veilleur.parsing.forms import forms_of
from veilleur.session.controls.ailments import summary_of
from veilleur.session.session import Session
from veilleur.views.steps import describe_step
from veilleur.wording.translator import Translator, capital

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
    kind: AilmentKind | None = None
    """Which of the game's lists it is in. What was given lately, and the GM's presets, are in none."""
    searched: str
    """What a search is matched against."""
    names: list[str] = []
    """Typing one of these whole plays it. They are folded. What was given lately has none, and must be clicked."""


def shortcuts(session: Session) -> list[ShortcutView]:
    """Return the list, with the recent first."""
    with session.reading() as now:
        session.viewer.require_gm()
        say = session.translator()
        conditions = [_condition_view(each, say) for each in session.rules.effects.conditions()]
        repeatable = {GiveEffect.name, Count.name, *(str(each.step["action"]) for each in conditions)}
        recent: dict[bytes, ShortcutView] = {}
        for step in _latest_steps(session, now.head):
            is_gain = step.get("action") != Count.name or ("who" in step and int(str(step.get("by") or 0)) > 0)
            if step.get("action") in repeatable and is_gain and len(recent) < _MOST_RECENT:
                kept = {key: value for key, value in step.items() if key not in _NOT_REPEATED}
                _, _, said = describe_step(kept, say, targets=False).partition(" · ")
                label, _, detail = (said or say(f"action.{kept['action']}")).partition(" · ")
                view = replace(_view(capital(label), detail, kept, []), is_recent=True)
                recent.setdefault(json.encode(kept, order="sorted"), view)
        presets = [(preset.name, json.decode(preset.step)) for preset in now.party.presets]
    listed = [_preset_view(name, step, say) for name, step in presets]
    listed += sorted(conditions, key=lambda each: each.searched)
    return [*recent.values(), *(each for each in listed if forms_of(say.game)[str(each.step["action"])].takes_who)]


def _latest_steps(session: Session, head: int) -> Iterator[Mapping[str, object]]:
    for number in range(head, max(0, head - _ENTRIES_LOOKED_AT), -1):
        yield session.service.store.entry(number).step


def _preset_view(name: str, step: Mapping[str, object], say: Translator) -> ShortcutView:
    if step["action"] == GiveOwnAilment.name:
        return _view(name, summary_of(step, say), step, [name])
    return _view(name, describe_step(step, say, targets=False), step, [name])


def _condition_view(condition: Shortcut, say: Translator) -> ShortcutView:
    """A condition answers to its label in either gender, and a poison to its own name without the word "Poison"."""
    labels = [say.render(condition.label, gender=gender) for gender in (None, *Gender)]
    names = [name for label in labels for name in (label, label.rpartition(":")[2])]
    view = _view(capital(labels[0]), "", condition.step, names)
    return replace(view, kind=condition.kind)


def _view(label: str, detail: str, step: Mapping[str, object], names: Iterable[str]) -> ShortcutView:
    return ShortcutView(label=label, detail=detail, step=step, searched=fold(label), names=sorted({*map(fold, names)}))
