"""The menu of all that the GM can do: the game's common actions first, and the rest to search or to browse."""

from collections.abc import Iterable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from veilleur.base.text import fold
from veilleur.parsing.forms import Form, declared_form
from veilleur.session.session import Session
from veilleur.wording.translator import Translator

PANELS = {"reveal": "secrets", "camp": "camp", "end_fight": "end_fight"}
"""The actions whose tile opens a panel of this name, and not their form."""
_COMMON_UNLESS_DECLARED = 4
_COMMON_IN_EVERY_GAME = ("effect", "wait")


class Tile(Struct, frozen=True, kw_only=True):
    """One button of the menu."""

    label: str
    help: str = ""
    opens: Mapping[str, str]
    """The attributes by which the page knows what the button does."""
    names: list[str]
    """What it is called in either language, its label first. They are folded."""
    about: str = ""
    """The folded words by which it is found when no name matches as well: its help, and what it can give."""


class Menu(Struct, frozen=True, kw_only=True):
    """Each action is in it once."""

    common: list[Tile]
    others: dict[str, list[Tile]]
    """By the key of each part's title."""


def menu_of(session: Session) -> Menu:
    """Return the GM's menu. Their own presets count among what is common."""
    with session.explaining():
        session.viewer.require_gm()
    reader = session.reader()
    rules, say, presets = reader.rules, reader.say, reader.party.presets
    unlisted = {"options", "use"} if presets else {"options", "use", "forget"}
    tiles = {name: _tile(form, say) for name, form in reader.forms.items() if form.listed and name not in unlisted}

    # Camp stands in for the game's own rests, and is found by their names.
    rests = [name for rest in rules.journeys.replaced for name in tiles.pop(rest).names]
    tiles["camp"] = replace(tiles["camp"], names=[*tiles["camp"].names, *rests])

    def take(names: Iterable[str]) -> list[Tile]:
        return [tiles.pop(name) for name in names if name in tiles]

    own = [action.name for action in rules.actions]
    common = take((*(rules.common_actions or own[:_COMMON_UNLESS_DECLARED]), *_COMMON_IN_EVERY_GAME))
    for preset in presets:
        common.append(
            Tile(label=preset.name, opens={"data-do": "preset", "value": preset.name}, names=[fold(preset.name)])
        )
    others = {
        "title": take(own),
        "web.advisers": [_tile(declared_form(each.name, each), say) for each in rules.advisers],
        "web.any_game": take(list(tiles)),
    }
    return Menu(common=common, others={title: part for title, part in others.items() if part})


def _tile(form: Form, say: Translator) -> Tile:
    name, explanation = form.name, say(f"help.{form.name}")
    words = [word for param in form.params if param.name in form.positional for word in param.words]
    return Tile(
        label=say(f"action.{name}"),
        help=explanation,
        opens={"data-panel": PANELS[name]} if name in PANELS else {"data-form": name},
        names=list(dict.fromkeys(map(fold, (*say.spellings(f"action.{name}"), name)))),
        about=" ".join(map(fold, (explanation, *(each for word in words for each in say.spellings(f"value.{word}"))))),
    )
