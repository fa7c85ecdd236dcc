"""The words of the panel for the creature in hand."""

from veilleur.base.errors import Words

WORDS: Words = {
    "hand.acting": ("their turn", "à son tour"),
    "hand.put_down": ("Close the sheet of {who}", "Fermer la fiche de {who}"),
    "hand.take_up": ("Show the sheet of {who}", "Voir la fiche de {who}"),
    "hand.sheet": ("All the figures", "Toutes ses valeurs"),
    "hand.attacks": ("Attacks", "Attaques"),
    "hand.no_block": ("No stat block yet.", "Pas encore de bloc de caractéristiques."),
    "hand.paste": ("Paste one", "En coller un"),
    "hand.change": ("Change the block", "Modifier le bloc"),
    "hand.block_of": ("Stat block of {who}", "Bloc de {who}"),
    "hand.paste_help": (
        "Paste it from a book or a site, or type it. Its dice become buttons. The sheet's figures stay as they are.",
        "Collez-le depuis un livre ou un site, ou tapez-le. Ses dés deviennent des boutons. Les valeurs de la fiche "
        "ne changent pas.",
    ),
    "hand.also_for": ("Also for {names:and}", "Aussi pour {names:and}"),
    "hand.roll": ("Roll {dice}", "Lancer {dice}"),
    "hand.blow": ("Put in the hit bar: {what}", "Mettre dans la barre de coup : {what}"),
    "hand.save": ("Have those who are ticked roll this save", "Faire lancer ce jet aux cibles cochées"),
    "hand.condition": ("Give this condition to those who are ticked", "Infliger cet état aux cibles cochées"),
    "hand.natural": ("(natural {face})", "({face} naturel)"),
}
