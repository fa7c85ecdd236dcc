"""The words of dice that are rolled for their own sake."""

from veilleur.base.errors import Words

WORDS: Words = {
    "action.roll": ("Roll dice", "Lancer"),
    "alias.action.roll": ("", "lancer des dés|lancer les dés"),
    "help.roll": (
        "Rolls any dice into the journal. Everyone sees them, but of a foe's only the total.",
        "Lance n'importe quels dés dans le journal. Tous les voient, mais d'un adversaire seulement le total.",
    ),
    "step.argument.label": ("{value}", "{value}"),
    "step.the_gm": ("the GM", "le MJ"),
    "field.formula": ("Dice to roll", "Dés à lancer"),
    "alias.field.formula": ("", "formule"),
    "help.field.formula": ("1d20+5, 2d6, d100, 4d6kh3…", "1d20+5, 2d6, d100, 4d6kh3…"),
    "field.label": ("What for", "Motif"),
    "help.field.label": ("Perception, initiative, a sword…", "Perception, initiative, une épée…"),
    "field.private": ("Private", "En aparté"),
    "alias.field.private": ("", "aparté|privé"),
    "help.field.private": (
        "Only the GM and the roller's own player see it.",
        "Seuls le MJ et le joueur concerné le voient.",
    ),
    "roll.unlabelled": ("Dice roll", "Jet de dés"),
    "ask.open_roll": ("{who}{joint}{label}", "{who}{joint}{label}"),
    "ask.quiet_roll": ("{who}{joint}{label}", "{who}{joint}{label}"),
    "ask.private_roll": ("{who}{joint}{label}, in private", "{who}{joint}{label}, en aparté"),
    "event.open_total": ("{formula} comes to {value}.", "{formula} donne {value}."),
    "event.total_shown": ("The players see only the total.", "Les joueurs n'en voient que le total."),
    "event.total_shown.player": ("{who} · {label}: {value}.", "{who} · {label} : {value}."),
    "error.no_dice_to_roll": (
        "“{text}” has no dice in it; write for instance 1d20+5 or 2d6.",
        "« {text} » ne contient aucun dé ; écrivez par exemple 1d20+5 ou 2d6.",
    ),
    "error.advantage_needs_d20": (
        "advantage and disadvantage are for a single d20, as in 1d20+5, and “{text}” has none; roll it without.",
        "l'avantage et le désavantage portent sur un seul d20, comme dans 1d20+5, et « {text} » n'en a pas ; "
        "lancez sans.",
    ),
    "error.roll_needs_who": (
        "“{text}” uses a figure of a sheet; say who rolls.",
        "« {text} » reprend une valeur d'une fiche ; dites qui lance.",
    ),
}
