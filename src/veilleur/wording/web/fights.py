"""The words of initiative and of a fight's order."""

from veilleur.base.errors import Words

WORDS: Words = {
    "web.initiative_hint": (
        "Type the totals that you have. The others are worked out as the game has it.",
        "Tapez les totaux que vous avez. Les autres sont établis selon les règles du jeu.",
    ),
    "web.ask_phones": ("Ask the players", "Demander aux joueurs"),
    "web.start": ("Start", "Lancer"),
    "web.pass_pack": ("Pass all {count}", "Passer les {count}"),
    "web.next_is": ("Next: {who}", "Ensuite : {who}"),
    "web.your_turn": ("Round {round}: your turn!", "Round {round} : à vous !"),
    "web.you_are_next": ("You are next.", "Vous jouez ensuite."),
    "web.join_fight": ("Join", "Rejoindre"),
    "web.move_up": ("Move the ticked row up", "Monter la ligne cochée"),
    "web.move_down": ("Move the ticked row down", "Descendre la ligne cochée"),
}
