"""The words of a question that waits for its answer."""

from veilleur.base.errors import Words

WORDS: Words = {
    "web.question": ("Question waiting", "Question en attente"),
    "web.send": ("Enter", "Valider"),
    "web.roll": ("Roll", "Lancer"),
    "web.draw": ("Draw", "Tirer"),
    "web.take_back": ("Clear", "Effacer"),
    "web.stop": ("Stop the clock here", "Arrêter l'horloge ici"),
    "web.roll_rest": ("Roll the rest", "Lancer le reste"),
    "web.adjust": ("Modify, force, hide", "Modifier, imposer, cacher"),
    "web.then": ("Then", "Ensuite"),
    "web.back": ("Previous answer", "Réponse précédente"),
    "web.back_last": ("Correct the last roll", "Corriger le dernier jet"),
    "web.drop_action": ("Drop the action", "Abandonner l'action"),
    "web.answer_first": ("Answer the waiting question first.", "Répondez d'abord à la question en attente."),
    "web.edges": ("For this d20", "Pour ce d20"),
    "web.nothing_given.dice": (
        "Type what the dice show, or click Roll.",
        "Tapez ce que montrent les dés, ou cliquez sur Lancer.",
    ),
    "web.nothing_given.draw": (
        "Click the gems that were drawn, or click Draw.",
        "Cliquez sur les gemmes tirées, ou sur Tirer.",
    ),
    "web.nothing_given.total": ("Type the total first.", "Tapez d'abord le total."),
    "web.nothing_given.spend": ("Choose what to spend.", "Choisissez quoi dépenser."),
    "web.given_unused": (
        "An answer is already entered: click Enter to give it, or clear it first.",
        "Une réponse est déjà saisie : cliquez sur Valider pour la donner, ou effacez-la d'abord.",
    ),
    "web.awaited": ("Waiting for {names:and}", "On attend {names:and}"),
    "web.answered": ("Received: {answers}", "Reçu : {answers}"),
    "web.roll_all": ("Roll for all", "Lancer pour tous"),
    "web.nobody_spends": ("Nobody spends", "Personne ne dépense"),
    "web.answer_for": ("Answer for them", "Répondre à sa place"),
    "web.overtaken": (
        "That question has just been answered elsewhere, so what you typed was not recorded.",
        "Quelqu'un vient de répondre à cette question : ce que vous avez tapé n'a pas été enregistré.",
    ),
    "web.or_unhelped": ("Or, without help", "Ou bien, sans aide"),
}
