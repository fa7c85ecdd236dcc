"""The page's own versions of sentences that name a command or a flag in the terminal. They name a button instead."""

from veilleur.base.errors import Words

WORDS: Words = {
    "field.step": ("Action", "Action"),
    "help.define.step": (
        "What it does. You will choose the targets when you use it.",
        "Ce qu'il fait. Vous choisirez les cibles en l'utilisant.",
    ),
    "help.field.each": ("What the bearer undergoes at each interval.", "Ce que subit le porteur à chaque intervalle."),
    "help.field.then": ("What the bearer undergoes at the end.", "Ce que subit le porteur à la fin."),
    "help.field.for": ("2 rounds, 1d4 rounds, 90 minutes, 3 days…", "2 tours, 1d4 tours, 90 minutes, 3 jours…"),
    "help.field.rolls": (
        "If you have rolled already: what came up, in order, with commas.",
        "Si vous avez déjà lancé : ce qui est sorti, dans l'ordre, avec des virgules.",
    ),
    "error.missing": ("“{label}” is missing; fill it in.", "le champ « {label} » est vide ; remplissez-le."),
    "error.concentration_in_effect": (
        "an effect's own action cannot begin a concentration; give it as an action of its own.",
        "une action d'un effet ne peut pas commencer une concentration ; donnez-la comme une action à part.",
    ),
    "error.spend_expected": (
        "this is no roll, but a choice of how much to spend of {resources:@value}; make it when it is asked.",
        "ce n'est pas un jet, mais le choix d'une dépense de {resources:@value} ; faites-le quand il est demandé.",
    ),
    "bestiary.vanished": (
        "The bestiary's file is gone, so it is empty. Bring it back on the page “Backups”.",
        "Le fichier du bestiaire a disparu : il est donc vide. Reprenez-le sur la page « Sauvegardes ».",
    ),
    "error.bestiary_damaged": (
        "The bestiary's file is damaged: {path}. Restore it on the page “Backups”. No campaign is touched.",
        "Le fichier du bestiaire est abîmé : {path}. Restaurez-le sur la page « Sauvegardes ». Aucune campagne n'est "
        "touchée.",
    ),
    "error.no_campaign": (
        "the file “{path}” is gone; put it back, or restore one of the campaign's backups.",
        "le fichier « {path} » a disparu ; remettez-le en place, ou restaurez une sauvegarde de la campagne.",
    ),
    "error.not_a_campaign": (
        "“{path}” cannot be read as a Veilleur campaign; if it was one, restore one of its backups.",
        "« {path} » ne se lit pas comme une campagne Veilleur ; si c'en était une, restaurez une de ses sauvegardes.",
    ),
    "error.damaged": (
        "“{path}” is damaged; restore one of the campaign's backups.",
        "« {path} » est abîmé ; restaurez une sauvegarde de la campagne.",
    ),
    "error.unknown_address": (
        "the table does not listen at “{text}” now; open “Players” again to see its addresses.",
        "la table n'écoute pas sur « {text} » en ce moment ; rouvrez « Joueurs » pour voir ses adresses.",
    ),
    "warning.damaged": (
        "The campaign's file is damaged, so no backup can be made of it. The earlier backups are kept: restore one from “Backups”.",
        "Le fichier de la campagne est abîmé, et ne peut plus être sauvegardé. Les sauvegardes précédentes sont gardées : restaurez-en une depuis « Sauvegardes ».",
    ),
    "warning.undone_kept": (
        "The {count} undone actions can no longer be redone. A backup holds them: see “Backups”, under “Settings”.",
        "Les {count} actions annulées ne peuvent plus être rétablies. Une sauvegarde les contient : voyez « Sauvegardes », sous « Réglages ».",
    ),
    "cli.empty_party": (
        "Nobody yet: click “Add”, or “Import”.",
        "Personne pour l'instant : cliquez sur « Ajouter », ou sur « Importer ».",
    ),
    "cli.no_presets": (
        "No preset yet: any action's form can keep one.",
        "Aucun modèle : le formulaire de toute action peut en garder un.",
    ),
    "cli.how_to_answer": ("Answer the question beside the journal.", "Répondez à la question, près du journal."),
}
