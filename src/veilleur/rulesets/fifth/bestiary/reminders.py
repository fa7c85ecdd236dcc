"""The traits that change what a hit, a save or a healing does to their bearer, and which the GM must apply."""

from veilleur import kit

TRAITS = {
    "undead_fortitude": (
        "Undead Fortitude",
        "Robustesse de la non-vie",
        "Robustesse de mort-vivant",
        "Robustesse des morts-vivants",
        "Ténacité des morts-vivants",
    ),
    "magic_resistance": ("Magic Resistance", "Résistance à la magie", "Résistance magique"),
    "greater_magic_resistance": ("Greater Magic Resistance", "Résistance à la magie suprême"),
    "evasion": ("Evasion", "Esquive totale"),
    "acid_absorption": ("Acid Absorption", "Absorption de l'acide", "Absorption d'acide"),
    "fire_absorption": ("Fire Absorption", "Absorption du feu", "Absorption de feu"),
    "lightning_absorption": ("Lightning Absorption", "Absorption de la foudre", "Absorption de foudre"),
    "swarm": ("Swarm", "Nuée"),
    "split": ("Split", "Division"),
    "misty_escape": ("Misty Escape", "Échappatoire brumeuse"),
    "multiple_heads": ("Multiple Heads", "Têtes multiples"),
    "bloodied_frenzy": ("Bloodied Frenzy", "Frénésie du péril"),
}
"""The names that books give to each. Its reminder is worded as `monster.caveat.WORD`."""

_BY_NAME = {kit.fold(name): word for word, names in TRAITS.items() for name in names}


def reminder_of(name: str) -> str | None:
    """Return the word of the reminder that a trait's name calls for, if it calls for one."""
    return _BY_NAME.get(kit.fold(name.replace("’", "'").strip(" .")))
