"""The words of the evening's summary."""

from veilleur.base.errors import Words

WORDS: Words = {
    "action.summary": ("Summary", "Résumé"),
    "alias.action.summary": ("", "bilan"),
    "help.summary": (
        "Sum the evening up: who fell, the scars, what still ails whom, the stocks, and what falls due next.",
        "Résume la soirée : qui est tombé, les séquelles, qui souffre encore de quoi, les réserves, et ce qui vient.",
    ),
    "field.summary.players": ("For the players", "Pour les joueurs"),
    "alias.field.summary.players": ("", "joueurs"),
    "help.summary.players": (
        "Only what all the players know, as text for a chat.",
        "Seulement ce que savent tous les joueurs, en texte à coller dans une discussion.",
    ),
    "summary.title": ("The evening: {first:clock} → {last:clock}", "La soirée : {first:clock} → {last:clock}"),
    "summary.label": ("{label}: ", "{label} : "),
    "summary.dead": ("Dead", "Morts"),
    "summary.revived": ("Back from the dead", "Revenus à la vie"),
    "summary.fell": ("Fell", "Tombés"),
    "summary.times": ("{who} ({count} times)", "{who} ({count} fois)"),
    "summary.foes": ("Foes brought down", "Adversaires abattus"),
    "summary.scars": ("Scars", "Séquelles"),
    "summary.well": ("Unhurt", "Indemnes"),
    "summary.also_ailing": ("Also ailing", "Également atteints"),
    "summary.stocks": ("The party's stocks", "Réserves du groupe"),
    "summary.own_stocks": ("Their own stocks", "Réserves de chacun"),
    "summary.fight": ("A fight is under way", "Combat en cours"),
    "summary.round": ("round {round}", "round {round}"),
    "summary.more": ("and {count} more", "et {count:#autre|autres}"),
    "summary.heading": ("The evening's summary", "Résumé de la soirée"),
    "summary.greeting": ("Where you left off", "Où vous en étiez"),
    "summary.nothing": ("There is nothing to tell yet.", "Il n'y a encore rien à raconter."),
    "summary.players": ("The players' version, without your secrets", "La version des joueurs, sans vos secrets"),
    "summary.copy": ("Copy for the players", "Copier pour les joueurs"),
    "summary.copied": ("Copied", "Copié"),
    "summary.go_on": ("Back to the game", "Reprendre la partie"),
}
