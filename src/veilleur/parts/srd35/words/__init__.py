"""The words of the standard rules. A game's own come after them in its catalogue, and so can reword any."""

from veilleur import kit
from veilleur.parts import damage_types, saves
from veilleur.parts.srd35.conditions import FILES
from veilleur.parts.srd35.words.labels import LABELS
from veilleur.parts.srd35.words.page import PAGE_WORDS
from veilleur.parts.srd35.words.sentences import SENTENCES

STANDARD_WORDS: kit.Words = {**saves.WORDS, **damage_types.WORDS, **LABELS, **SENTENCES, **PAGE_WORDS, **FILES.words}
