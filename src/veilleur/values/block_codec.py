"""The codec of a stat block: the only text that keeps its lines."""

import unicodedata

from veilleur.base import limits
from veilleur.base.errors import InvalidInput, Phrase, phrase
from veilleur.base.text import is_blank, printable
from veilleur.model.params import Kind, Param
from veilleur.values.reader import Codec, ValueReader
from veilleur.values.scalars import read_name
from veilleur.wording.translator import Translator


def tidy_block(text: str) -> str:
    """Return a block as it is kept: with plain line breaks, its tabs, and nothing that could steer a terminal."""
    lines = unicodedata.normalize("NFC", text).splitlines()
    return "\n".join("\t".join(map(printable, line.rstrip().split("\t"))) for line in lines).strip("\n")


class BlockCodec(Codec[str], kind=Kind.BLOCK):
    """It is long and the GM's alone, so a preview, a heading or the journal only says how long it is."""

    control = "textarea"
    is_free_text = True

    def read(self, param: Param, raw: object, reader: ValueReader, partial: bool) -> str:
        given = raw if isinstance(raw, str) else read_name(raw)
        if len(given) > 4 * limits.BLOCK_LENGTH or len(text := tidy_block(given)) > limits.BLOCK_LENGTH:
            raise InvalidInput("too_long", most=limits.BLOCK_LENGTH)
        return text

    def says_none(self, param: Param, raw: object) -> bool:
        return raw is None or (isinstance(raw, str) and is_blank(raw))

    def describe(self, param: Param, written: object, say: Translator) -> str:
        return say.render(self.phrase(param, str(written)))

    def phrase(self, param: Param, value: str) -> Phrase:
        return phrase("block.length", count=value.count("\n") + 1)
