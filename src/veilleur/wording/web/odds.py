"""The words of the odds panel and of advisers."""

from veilleur.base.errors import Words

WORDS: Words = {
    "web.odds": ("Odds", "Chances"),
    "web.odds_of": ("Odds for {who}", "Chances de {who}"),
    "web.compare": ("What if?", "Et si ?"),
    "web.advisers": ("Advice", "Conseils"),
    "web.add_to_plan": ("Add to the plan", "Ajouter au plan"),
    "web.back_to_odds": ("Back to the odds", "Retour aux chances"),
    "web.work_out": ("Work it out", "Calculer"),
    "web.working": ("Working it out", "Calcul en cours"),
    "web.give_up": ("Cancel", "Abandonner"),
    "web.play_row": ("Play", "Jouer"),
    "web.advised": ("Advised", "Conseillé"),
    "web.as_table": ("As a table", "En tableau"),
    "web.after": ("After", "Après"),
    "web.now": ("now", "maintenant"),
    "web.over_at_once": (
        "It is all decided within the first {time}, and perhaps much sooner. Choose a shorter time to see when.",
        "Tout se joue en {time} au plus, et peut-être bien avant. Choisissez une durée plus courte pour voir quand.",
    ),
    "web.escapes": ("Chance to escape it", "Chance d'y échapper"),
}
