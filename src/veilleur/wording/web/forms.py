"""The words of the hit bar, the command bar and the forms of actions."""

from veilleur.base.errors import Words
from veilleur.wording.translator import ON_PAGE

WORDS: Words = {
    ON_PAGE: ("On the page", "Sur la page"),
    "alias.field.step": ("command", "commande"),
    "web.hit": ("Act on the targets", "Agir sur les cibles"),
    "web.no_target": ("Pick a card first", "Choisissez une carte"),
    "web.pick_target": ("Pick at least one character first.", "Choisissez d'abord au moins un personnage."),
    "web.undecided_flag": (
        "“{flag}” applies only to {names}. Take them separately, or tick or untick it for all the targets.",
        "« {flag} » ne vaut que pour {names}. Ciblez-les à part, ou cochez ou décochez la case pour toutes les cibles.",
    ),
    "web.share_all": ("Full", "Tout"),
    "web.share_half": ("Half", "Moitié"),
    "web.share_none": ("None", "Rien"),
    "web.in_secret": ("Secret: the players see nothing of it", "Secret : les joueurs n'en voient rien"),
    "web.apply": ("Apply", "Appliquer"),
    "web.command": ("Command", "Commande"),
    "web.command_hint": ("Type a command, such as: wait 1h30", "Tapez une commande, par exemple : attendre 1h30"),
    "web.completions": ("Completions", "Suggestions"),
    "web.close": ("Close", "Fermer"),
    "web.close_form_first": (
        "Close this form before importing a file.",
        "Fermez ce formulaire avant d'importer un fichier.",
    ),
    "web.save": ("Save", "Enregistrer"),
    "web.more": ("Dice, secrecy and more", "Dés, secret et le reste"),
    "web.turns_and_source": ("Turns, source and concentration", "Tours, source et concentration"),
    "web.side": ("Who joins", "Qui arrive"),
    "web.a_hero": ("Hero", "Héros"),
    "web.starred": ("* required", "* obligatoire"),
    "web.add_step": ("Add an action", "Ajouter une action"),
    "web.add_row": ("Add a row", "Ajouter une ligne"),
    "web.remove_row": ("Remove this row", "Retirer cette ligne"),
    "web.other": ("Others, with commas", "Autres, séparés par des virgules"),
    "web.with_commas": ("With commas", "Séparés par des virgules"),
    "web.changed_meanwhile": (
        "That was changed from another screen meanwhile; close this form and open it again.",
        "Cela a changé depuis un autre écran entre-temps ; fermez ce formulaire et rouvrez-le.",
    ),
    "web.roster_gap": (
        "Someone must watch at each hour, up to the last one ticked.",
        "Il faut un veilleur à chaque heure, jusqu'à la dernière cochée.",
    ),
    "web.if_nobody": ("(with nobody ticked: {what})", "(si personne n'est coché : {what})"),
    "web.keep_as": ("Keep as a preset named", "Garder comme modèle, sous le nom"),
    "web.keep": ("Keep", "Garder"),
    "web.search_actions": ("Search all the actions", "Chercher parmi toutes les actions"),
    "web.search_actions_hint": ("poison, hide, reminder…", "poison, cacher, rappel…"),
    "web.enter_opens": ("Enter opens “{name}”.", "Entrée ouvre « {name} »."),
    "web.no_such_action": (
        "No action has that name. Try another word, or look through them below.",
        "Aucune action ne porte ce nom. Essayez un autre mot, ou parcourez-les ci-dessous.",
    ),
    "web.other_actions": ("All the other actions", "Toutes les autres actions"),
    "web.give_own": ("Recent, and your own", "Récents, et les vôtres"),
    "web.give_conditions": ("Conditions", "États"),
    "web.give_poisons": ("Poisons", "Poisons"),
    "web.give_diseases": ("Diseases", "Maladies"),
    "web.any_game": ("In every game", "Dans tous les jeux"),
}
