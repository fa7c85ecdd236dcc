"""How the forms that add and edit a character lay a sheet out: a few values at once, and the rest in named groups."""

from collections.abc import Sequence

from veilleur.builtin.party import COUNT, IDENTITY, KNOWN
from veilleur.builtin.short_sheets import required_of_heroes
from veilleur.game.ruleset import AnyRules
from veilleur.model.params import Param
from veilleur.model.sheets import sheet_traits

_BLOCK = "block"
_WITH_THEIR_OWN_CHIPS = (KNOWN, "counters")


def laid_out(params: Sequence[Param], rules: AnyRules, *, is_new: bool) -> tuple[list[Param], dict[str, list[Param]]]:
    """Return the values that are shown at once, and those that are folded away, by the code of their title."""
    sheet, traits = rules.sheet_type(), sheet_traits(rules.sheet_type())
    left = {param.attribute: param for param in params if param.attribute not in _WITH_THEIR_OWN_CHIPS}

    def take(*attributes: str) -> list[Param]:
        return [left.pop(attribute) for attribute in attributes if attribute in left]

    # A browser cannot point at an empty field that is folded away.
    first = take("name", *traits.basic, *(attribute for attribute, param in left.items() if param.required))
    folded = {f"sheet.{name}": take(*attributes) for name, attributes in traits.groups.items()}
    if is_new:
        folded["sheet.rest"] = take(*(each for each in sheet.__struct_fields__ if each not in rules.sheet_state))
        # Every sentence about a heroine agrees with her gender, on the phones and the shared screen too.
        first += take("gender", "foe", COUNT.attribute, "secret", _BLOCK)
        identity = take(*IDENTITY)
        folded |= {"sheet.starting_state": take(*left), "sheet.identity": identity}
    else:
        folded |= {"sheet.state": take(*traits.seldom), f"field.{_BLOCK}": take(_BLOCK)}
        first += take(*left)
    return first, {title: group for title, group in folded.items() if group}


def sides_needing(rules: AnyRules) -> dict[str, str]:
    """Return, for each attribute that is needed and not required, whether by heroes, foes or both."""
    traits = sheet_traits(rules.sheet_type())
    of_heroes = (*traits.of_heroes, *(param.attribute for param in required_of_heroes(rules)))
    return dict.fromkeys(of_heroes, "heroes") | {
        each: "both" if each in of_heroes else "foes" for each in traits.points
    }
