"""A card as a few words on one line, for a chat and for the evening's summary."""

from collections.abc import Iterator

from veilleur.views.cards import CardView
from veilleur.wording.translator import Translator


def card_parts(card: CardView, say: Translator, *, only_ills: bool = False) -> list[str]:
    """Return a card's pictures and tags in words. With `only_ills`, a full bar and an empty track are left out."""
    pictures = [text for text, is_ill in _pictures(card, say) if is_ill or not only_ills]
    return [*pictures, *(f"{tag.label} ({tag.left})" if tag.left else tag.label for tag in card.tags)]


def _pictures(card: CardView, say: Translator) -> Iterator[tuple[str, bool]]:
    """Yield each picture in words, and whether it shows any harm."""
    for picture in card.pictures:
        label = picture["label"]
        match picture["type"]:
            case "gauge":
                yield f"{label} {say.render(picture['value'])}/{picture['most']}", picture["value"] < picture["most"]
                if picture["overlay"]:
                    yield f"{picture['overlay_label']} {picture['overlay']}", True
            case "boxes":
                yield from ((f"{box['label']} {box['number']}", True) for box in picture["filled"])
            case "track":
                yield f"{label} {picture['value']}/{sum(picture['segments'])}", picture["value"] > 0
            case "pips" if picture["value"]:
                yield f"{label} {picture['value']}/{picture['most']}", True
            case "pip_groups":
                groups = [f"{group['label']} {group['value']}" for group in picture["groups"] if group["value"]]
                if groups:
                    yield f"{label} ({', '.join(groups)})", True
