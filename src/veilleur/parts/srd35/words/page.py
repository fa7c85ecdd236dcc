"""The words that only the page shows. Each `page.` entry stands for a sentence that gives a command's syntax."""

from veilleur import kit

_HARM = (
    "A number or dice for each ability that suffers, and whatever else it does.",
    "Un nombre ou des dés pour chaque caractéristique touchée, et ses autres effets.",
)

PAGE_WORDS: kit.Words = {
    "sheet.abilities_and_saves": ("Abilities and saves", "Caractéristiques et sauvegardes"),
    "page.help.field.resist": ("The points that come off each type.", "Les points retirés à chaque type."),
    "page.help.field.ability_damage": ("The lost points that time gives back.", "Les points perdus que le temps rend."),
    "page.help.field.initial": _HARM,
    "page.help.field.secondary": _HARM,
    "page.help.field.harm": _HARM,
    "page.error.save_needs_dc": (
        "a save needs its DC; fill in “DC”.",
        "un jet de sauvegarde demande un DD ; remplissez « DD ».",
    ),
    "page.error.dc_needs_save": (
        "a DC is given without its save; choose one under “Save”: {saves:@value}.",
        "un DD est donné sans son jet ; choisissez-en un sous « Sauvegarde » : {saves:@value}.",
    ),
    "page.error.only_drained": (
        "what {who} has lost is drain; tick “Drain” to restore it.",
        "{who} n'a subi qu'une diminution permanente ; cochez « Diminution » pour la restaurer.",
    ),
    "page.error.poison_undescribed": (
        "the poison is not known; choose a standard one, or fill in its DC and its harm.",
        "le poison n'est pas connu ; choisissez un poison standard, ou remplissez son DD et son effet.",
    ),
    "page.error.drain_needs_ability": (
        "points are drained from no ability; choose one under “Drain”.",
        "la diminution ne porte sur aucune caractéristique ; choisissez-en une sous « Diminution ».",
    ),
}
