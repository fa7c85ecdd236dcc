"""The one door for values: from TOML, JSON, a form, a command or a spreadsheet cell, in either language.

Each kind of parameter has one codec, which reads it, writes it back and puts it into words.
"""

from veilleur.values import (
    block_codec,
    compound_codecs,
    counter_codec,
    gauge_codecs,
    order_codecs,
    simple_codecs,
    stored_character,
    time_codecs,
)
from veilleur.values.reader import ValueReader, codec_of, describe_value

# Importing a module of codecs registers them.
__all__ = [
    "ValueReader",
    "block_codec",
    "codec_of",
    "compound_codecs",
    "counter_codec",
    "describe_value",
    "gauge_codecs",
    "order_codecs",
    "simple_codecs",
    "stored_character",
    "time_codecs",
]
