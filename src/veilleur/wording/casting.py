"""The words of a game's ready-made effects, such as its spells."""

from veilleur.base.errors import Words

WORDS: Words = {
    "field.effect.dc": ("Save DC", "DD de sauvegarde"),
    "alias.field.effect.dc": ("", "dd"),
    "help.effect.dc": (
        "For a ready-made spell that allows a save. Left out, none is rolled.",
        "Pour un sort tout prêt qui permet une sauvegarde. Sans DD, aucune n'est lancée.",
    ),
    "field.effect.amount": ("Points", "Points"),
    "alias.field.effect.amount": ("amount", "montant"),
    "help.effect.amount": (
        "For a ready-made spell whose points vary. Left out, it gives the usual.",
        "Pour un sort tout prêt dont les points varient. Par défaut, il donne les points habituels.",
    ),
    "event.cast_without_dc": ("No DC was given, so no save is rolled.", "Sans DD, aucune sauvegarde n'est lancée."),
    "event.cast_without_caster": (
        "No caster was named, so no concentration is followed.",
        "Sans lanceur nommé, aucune concentration n'est suivie.",
    ),
    "error.effect_takes_no_dc": (
        "“{name}” is not played as a ready-made spell with a save. Leave the DC out, or give a condition.",
        "« {name} » n'est pas joué comme un sort tout prêt avec sauvegarde. Retirez le DD, ou donnez un état.",
    ),
    "error.effect_takes_no_amount": (
        "“{name}” is not played as a ready-made spell with points. Leave them out, and use Modify.",
        "« {name} » n'est pas joué comme un sort tout prêt à points. Retirez-les, et utilisez Modifie.",
    ),
    "casting.title": ("Spells and features", "Sorts et aptitudes"),
    "casting.by": ("Who casts it?", "Qui le lance ?"),
    "casting.back": ("Back", "Retour"),
}
