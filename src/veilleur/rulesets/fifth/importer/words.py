"""The notes and the problems of this game's imports."""

from veilleur import kit
from veilleur.parts.importing.words import WORDS

IMPORT_WORDS: kit.Words = {
    **WORDS,
    "import.caveat": (
        "left to you, and recalled on the card: “{text}”.",
        "à appliquer vous-même, rappelé sur la carte : « {text} ».",
    ),
}
