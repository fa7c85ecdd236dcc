"""The words of what players do and propose."""

from veilleur.base.errors import Words

WORDS: Words = {
    "field.players_act": ("Players act", "Les joueurs agissent"),
    "alias.field.players_act": ("", "joueurs agissent|joueurs"),
    "help.field.players_act": (
        "They only look, or they propose all that they do, or they keep their own sheet and propose the rest.",
        "Ils ne font que regarder, ou proposent tout ce qu'ils font, ou tiennent leur fiche et proposent le reste.",
    ),
    "value.no": ("no", "non"),
    "value.propose": ("they propose", "ils proposent"),
    "alias.value.propose": ("", "proposent|proposer"),
    "value.own": ("on their own sheet", "sur leur fiche"),
    "alias.value.own": ("sheet", "fiche"),
    "action.own_initiative": ("Own initiative", "Son initiative"),
    "help.own_initiative": (
        "Give a character's initiative, for this fight or for the one that is about to start.",
        "Donne l'initiative d'un personnage, pour ce combat ou pour celui qui va commencer.",
    ),
    "action.proposals": ("Proposals", "Propositions"),
    "help.proposals": ("List what the players have proposed.", "Liste ce que les joueurs ont proposé."),
    "action.accept": ("Accept", "Accepter"),
    "help.accept": (
        "Play a player's proposal, or another action in its place.",
        "Joue la proposition d'un joueur, ou une autre action à sa place.",
    ),
    "action.decline": ("Decline", "Refuser"),
    "help.decline": ("Drop a player's proposal.", "Écarte la proposition d'un joueur."),
    "field.proposal": ("Proposal", "Proposition"),
    "help.field.proposal": ("Its number. By default, the oldest.", "Son numéro. Par défaut, la plus ancienne."),
    "field.instead": ("Instead", "À la place"),
    "help.field.instead": (
        'The action to play in its place, such as "damage 4". Unless it names someone, it has the same targets.',
        "L'action à jouer à sa place, comme « dégâts 4 ». Si elle ne nomme personne, elle a les mêmes cibles.",
    ),
    "proposals.none": ("No proposal is waiting.", "Aucune proposition n'attend."),
    "proposals.title": ("Proposals", "Propositions"),
    "proposals.since": ("{seconds:duration} ago", "il y a {seconds:duration}"),
    "proposals.held": ("It will be played after the question.", "Elle sera jouée après la question."),
    "done.proposed": ("Proposed to the GM: {step}.", "Proposé au MJ : {step}."),
    "done.declined": ("Dropped: {step}.", "Écarté : {step}."),
    "step.played_by": ("by {who}", "par {who}"),
    "step.proposed_by": ("proposed by {who}", "proposé par {who}"),
    "proposed.sentence": ("{who}: {what}", "{who} : {what}"),
    "proposed.damage.amount": (
        "{value} {count:damage|damage} to {who:and}",
        "{value} {count:dégât|dégâts} à {who:and}",
    ),
    "proposed.hit": ("{value} to {who:and}", "{value} à {who:and}"),
    "proposed.heal.amount": (
        "{value} {count:point|points} of healing for {who:and}",
        "{value} {count:soin|soins} à {who:and}",
    ),
    "proposed.count.by": ("{name} {count:+} for {who:and}", "{name} {count:+} pour {who:and}"),
    "proposed.count.to": ("{name} at {value} for {who:and}", "{name} à {value} pour {who:and}"),
    "proposed.effect.name": ("{value} on {who:and}", "{value} sur {who:and}"),
    "proposed.afflict.condition": ("“{value}” on {who:and}", "« {value} » sur {who:and}"),
    "proposed.relieve.condition": ("end of “{value}” for {who:and}", "fin de « {value} » pour {who:and}"),
    "proposed.end_effect.name": ("end of “{value}” for {who:and}", "fin de « {value} » pour {who:and}"),
    "proposed.own_initiative.initiative": ("initiative {value} for {who:and}", "initiative {value} pour {who:and}"),
    "proposed.next_turn": ("end of turn", "fin de son tour"),
    "stale.gone": ("{who} is no longer here.", "{who} n'est plus là."),
    "stale.renamed": ("{who} is now called {name}.", "{who} s'appelle maintenant {name}."),
    "stale.dead": ("{who} is dead.", "{who} est mort{e}."),
    "stale.turn_passed": ("it is not the turn of {who} now.", "ce n'est plus le tour de {who}."),
    "stale.fight_over": ("that fight is over.", "ce combat est fini."),
    "event.truly_counted": ("In truth, {name}: {before} → {after}.", "En réalité, {name} : {before} → {after}."),
    "event.truly_goes_on": ("In truth, it goes on.", "En réalité, cela continue."),
    "event.truly_lacking": (
        "In truth, {name}: there {before:was|were} only {before}.",
        "En réalité, {name} : il n'y en avait que {before}.",
    ),
    "error.gm_argument": (
        "“{label}” is for the GM alone; leave it out, or ask them.",
        "« {label} » est réservé au MJ ; retirez-le, ou demandez-le-lui.",
    ),
    "error.not_your_turn": ("it is not your turn; wait for it.", "ce n'est pas votre tour ; attendez-le."),
    "error.own_characters_only": (
        "you can do that only for {names:and}.",
        "vous ne pouvez le faire que pour {names:and}.",
    ),
    "error.which_character": ("say for whom: {names}.", "dites pour qui : {names}."),
    "error.not_on_sheet": (
        "the sheet of {who:and} shows no such thing, so nothing was done.",
        "la fiche de {who:and} ne porte rien de tel, donc rien n'a été fait.",
    ),
    "error.answer_your_question": (
        "your initiative is being asked for: answer with what the dice show, from {low} to {high}.",
        "votre initiative vous est demandée : répondez par ce que montrent les dés, de {low} à {high}.",
    ),
    "error.too_many_proposals": (
        "{most} of your proposals are waiting already; withdraw one, or wait for the GM.",
        "{most} de vos propositions attendent déjà ; retirez-en une, ou attendez le MJ.",
    ),
    "error.no_proposal": ("no proposal is waiting.", "aucune proposition n'attend."),
    "error.no_such_proposal": (
        "proposal {number} is not waiting: it may have been played, dropped or withdrawn.",
        "la proposition {number} n'attend pas : elle a pu être jouée, écartée ou retirée.",
    ),
    "error.stale_proposal": (
        "{why} Alter this proposal, or drop it.",
        "{why} Modifiez cette proposition, ou écartez-la.",
    ),
    "error.player_acted": (
        "the last action is a player's: {action}. Nothing was undone; ask again to take it back.",
        "la dernière action est celle d'un joueur : {action}. Rien n'a été annulé ; redemandez-le pour l'annuler.",
    ),
    "error.link_needs_who": (
        "to share a link, name the character who is to get it, and revoke nothing.",
        "pour partager un lien, nommez le personnage qui doit le recevoir, et ne révoquez rien.",
    ),
}
