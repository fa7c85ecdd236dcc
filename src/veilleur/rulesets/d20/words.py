"""The game's own words. Those of hit points and of the standard rules come from the parts."""

from veilleur import kit

WORDS: kit.Words = {
    "title": ("Plain d20 (3.5, PF1)", "d20 classique (3.5, PF1)"),
    "about": (
        "The 3.5 rules with their usual hit points: dying below 0, dead at −10. Those of PF1 are an option.",
        "Les règles 3.5 et leurs points de vie habituels : mourant sous 0, mort à −10. Celles de PF1 sont en option.",
    ),
    "credit": (
        "An unofficial aid. Its rules come from the 3.5 SRD and from the reference document of PF1, under the Open "
        "Game License 1.0a.",
        "Aide non officielle. Ses règles viennent du SRD 3.5 et du document de référence de PF1, sous Open Game "
        "License 1.0a.",
    ),
    # The sheet and the status
    "help.field.con": (
        "The score, not the modifier: “none” for the undead and constructs.",
        "La valeur, pas le modificateur : « aucune » pour un mort-vivant ou une créature artificielle.",
    ),
    "help.field.hit_dice": (
        "To work out hit points: d10 (one for each level) or 4d8+11.",
        "Pour calculer les PV : d10 (un par niveau) ou 4d8+11.",
    ),
    "help.field.hp": (
        "−3 takes 3 off, and =−3 sets them below 0.",
        "−3 en retire 3, et =−3 les fixe sous 0.",
    ),
    "help.field.regeneration": (
        "Damage becomes nonlethal, and this much of it goes each round.",
        "Les dégâts deviennent non létaux, et il s'en efface autant à chaque round.",
    ),
    "sheet.assumed_for_foe": (
        "Unless you say otherwise, a foe is of level 1, with AC 10, saves at +0 and Constitution 10.",
        "Faute d'autre indication, un adversaire est de niveau 1, avec CA 10, sauvegardes à +0 et Constitution 10.",
    ),
    "field.subdual": ("Nonlethal", "Non létaux"),
    "field.nonlethal": ("Nonlethal", "Non létaux"),
    "alias.field.nonlethal": ("nonlethal damage|subdual", "non létal|dégâts non létaux"),
    "field.tended": ("Tended", "Secouru"),
    "alias.field.tended": ("", "secourue"),
    "help.field.tended": (
        "Below 0 hp: they lose no more points by the hour or by the day.",
        "Sous 0 PV : le personnage n'en perd plus au fil des heures ni des jours.",
    ),
    "value.staggered": ("staggered", "chancelant{e}"),
    "value.disabled": ("disabled", "hors de combat"),
    "value.negative_hp": ("negative hp", "PV négatifs"),
    # Where the 3.5 rules in French have another word than vitality's source
    "field.stunned": ("Stunned", "Étourdi"),
    "alias.field.stunned": ("", "étourdie|sonné|sonnée"),
    "action.stun": ("Stun", "Étourdir"),
    "alias.action.stun": ("", "sonner"),
    "help.stun": ("Stun someone, by a spell or a special attack.", "Étourdit un personnage : sort, attaque spéciale…"),
    "word.stunned": ("stunned", "étourdi{e}"),
    "value.reeling": ("stunned", "étourdi{e}"),
    "card.stunned": ("Stunned", "Étourdi{e}"),
    "event.stunned": (
        "{who} is stunned for {rounds:#round|rounds}.",
        "{who} est étourdi{e} pour {rounds:#round|rounds}.",
    ),
    "event.still_stunned": (
        "{who} is already stunned for {rounds:#round|rounds} or more: nothing changes.",
        "{who} est déjà étourdi{e} pour au moins {rounds:#round|rounds} : rien ne change.",
    ),
    "event.stun_ends": ("{who} is no longer stunned.", "{who} n'est plus étourdi{e}."),
    "event.unstunnable": (
        "Without Constitution, {who} cannot be stunned.",
        "Sans Constitution, {who} ne peut pas être étourdi{e}.",
    ),
    "action.bolster": ("Temp HP", "PV temporaires"),
    "alias.action.bolster": ("temporary", "renforcer|temporaires|points temporaires"),
    # Actions
    "help.damage": (
        "A blow. At 0 hp one is disabled, and below that dying.",
        "Un coup. À 0 PV on est hors de combat, et en dessous mourant.",
    ),
    "help.damage.nonlethal": (
        "It is counted apart, and knocks out once it passes the hit points.",
        "Comptés à part, ils assomment dès qu'ils dépassent les PV.",
    ),
    "help.heal.amount": ("A number or dice: 7, 1d8+3…", "Un nombre ou des dés : 7, 1d8+3…"),
    "action.strain": ("Strain", "Effort"),
    "alias.action.strain": ("", "forcer"),
    "help.strain": (
        "Someone disabled attacks, casts or strains, and loses 1 hp.",
        "Un personnage hors de combat attaque, lance un sort ou force, et perd 1 PV.",
    ),
    "alias.action.fight": ("", "combat"),
    "help.fight": (
        "Fighting unhurt: a rest starts its count again.",
        "Un combat sans dégâts : le repos reprend son compte à zéro.",
    ),
    "help.field.combat": (
        "Turn it off for a fall or a trap: a rest then keeps its count.",
        "À désactiver pour une chute ou un piège : le repos garde alors son compte.",
    ),
    "help.rest": (
        "Eight unbroken hours give 1 hp a level and a point of each ability, and lift fatigue.",
        "Huit heures d'affilée rendent 1 PV par niveau et un point par caractéristique, et dissipent la fatigue.",
    ),
    "field.bed_rest": ("Bed rest", "Au lit"),
    "alias.field.bed_rest": ("in bed", "alité|alitée|repos complet"),
    "help.field.bed_rest": (
        "Twice as much, but only for each whole 24 hours.",
        "Deux fois plus, mais seulement par tranche de 24 heures.",
    ),
    "help.care": (
        "Long-term care. It doubles what rest gives, and keeps the stable from losing points.",
        "Des soins à long terme. Ils doublent l'effet du repos, et un blessé stabilisé ne perd plus de PV.",
    ),
    "help.ability_damage": (
        "Take points from an ability. One comes back with each night's rest.",
        "Retire des points à une caractéristique. Il en revient un par nuit de repos.",
    ),
    "help.constitution": (
        "Change Constitution for good; hit points and Fortitude follow.",
        "Change la Constitution pour de bon ; les PV et la Vigueur suivent.",
    ),
    "help.level_up.gain": (
        "The hit points that the level brings: 7, 1d10+CON…",
        "Les PV qu'apporte le niveau : 7, 1d10+CON…",
    ),
    # House rules
    "field.edition": ("Edition", "Édition"),
    "help.options.edition": (
        "In PF1, death comes at minus the Constitution score, and the dying make Constitution checks.",
        "En PF1, on meurt à moins sa valeur de Constitution, et les mourants font des tests de Constitution.",
    ),
    "value.srd35": ("3.5", "3.5"),
    "value.pathfinder": ("PF1", "PF1"),
    "field.foes_die_at_zero": ("Foes die below 0", "Adversaires morts sous 0"),
    "help.options.foes_die_at_zero": (
        "A foe below 0 hp is dead, with no roll. At 0 it is disabled.",
        "Un adversaire sous 0 PV est mort, sans jet. À 0, il est hors de combat.",
    ),
    "field.massive_damage": ("Massive damage", "Dégâts excessifs"),
    "help.options.massive_damage": (
        "One hit of 50 or more asks for a Fortitude save at DC 15, or death. Left out: on in 3.5, off in PF1.",
        "Un coup de 50 ou plus demande un jet de Vigueur DD 15, ou c'est la mort. Par défaut : oui en 3.5, non en PF1.",
    ),
    # The card
    "card.subdual": ("Nonlethal", "Non létaux"),
    "card.dead_at": ("Death at", "Mort à"),
    "card.untended": ("Untended: still losing hp", "Sans soins : perd encore des PV"),
    "card.tended": ("Tended", "Secouru{e}"),
    "card.staggered": ("one action a round", "une seule action par round"),
    "card.disabled": ("one action a round; 1 hp for any effort", "une seule action par round ; 1 PV par effort"),
    # Questions
    "ask.stabilise_roll": ("{who:and} tries to become stable", "{who:and} tente de se stabiliser"),
    "ask.waking_roll": ("{who:and} tries to come round", "{who:and} tente de reprendre connaissance"),
    "ask.rally_roll": ("{who:and} tries to recover unaided", "{who:and} tente de se rétablir sans aide"),
    "ask.massive_save": (
        "{who:and} tries to survive massive damage",
        "{who:and} tente de survivre aux dégâts excessifs",
    ),
    "layout.percentile": ("{terms}, for {chance} or less", "{terms}, pour {chance} ou moins"),
    "due.stabilise_roll": ("roll to become stable", "jet de stabilisation"),
    "due.waking_roll": ("roll to come round", "jet de réveil"),
    "due.rally_roll": ("roll to recover unaided", "jet de rétablissement"),
    "due.nonlethal_fades": ("nonlethal damage fades", "baisse des dégâts non létaux"),
    "due.rest_heals": ("hit points regained", "regain de PV"),
    # Harm
    "event.nonlethal_hit": (
        "{who} takes {amount} nonlethal damage.",
        "{who} subit {amount:#dégât non létal|dégâts non létaux}.",
    ),
    "event.turns_lethal": (
        "Past the maximum of hit points, {amount} of it {amount:is|are} lethal.",
        "Au-delà du maximum de PV, {amount:#dégât devient létal|dégâts deviennent létaux}.",
    ),
    "event.nonlethal_ignored": (
        "Without Constitution, {who} takes no nonlethal damage.",
        "Sans Constitution, {who} ignore les dégâts non létaux.",
    ),
    "event.subdued": (
        "Regeneration turns {amount} of it into nonlethal damage.",
        "La régénération en change {amount} en dégâts non létaux.",
    ),
    "event.strains": ("The effort costs {who} 1 hp.", "L'effort coûte 1 PV à {who}."),
    "event.hampered": ("{who} is {how:@value}.", "{who} est {how:@value}."),
    "event.wakes_hampered": ("{who} comes round, {how:@value}.", "{who} reprend connaissance, {how:@value}."),
    "event.recovers": ("{who} can act freely again.", "{who} retrouve tous ses moyens."),
    "event.stays_senseless": ("{who} stays unconscious.", "{who} reste inconscient{e}."),
    "event.fights": (
        "{who} fights: any rest starts its count again.",
        "{who} combat : son repos reprend son compte à zéro.",
    ),
    # Dying
    "event.slips": ("{who} loses 1 hp.", "{who} perd 1 PV."),
    "event.stabilises_alone": (
        "{who} is stable, but may lose 1 hp an hour until tended.",
        "{who} se stabilise, mais risque de perdre 1 PV par heure faute de soins.",
    ),
    "event.sleeps_on": ("{who} does not wake yet.", "{who} ne se réveille pas encore."),
    "event.rallies": (
        "{who} is out of danger, and will heal by rest.",
        "{who} est hors de danger, et guérira en se reposant.",
    ),
    "event.destroyed": ("With no hit point left, {who} is destroyed.", "À bout de PV, {who} est détruit{e}."),
    "event.joins_dead": (
        "Constitution 0 is death. For undead and constructs, give “none”.",
        "Une Constitution de 0, c'est la mort. Pour un mort-vivant ou une créature artificielle, donnez « aucune ».",
    ),
    # Healing
    "event.healed": ("Magic gives {who} back {amount} hp.", "La magie rend {amount} PV à {who}."),
    "event.rest_heals": ("Rest gives {who} back {amount} hp.", "Le repos rend {amount} PV à {who}."),
    "event.heals_fast": ("{who} regains {amount} hp.", "{who} regagne {amount} PV."),
    "event.subdual_fades": (
        "{who} sheds {amount} nonlethal damage.",
        "{who} efface {amount:#dégât non létal|dégâts non létaux}.",
    ),
    "event.keeps_to_bed": (
        "In bed, {who} heals twice as much, for each whole 24 hours.",
        "Au lit, {who} guérit deux fois plus, par tranche de 24 heures.",
    ),
    # Refusals
    "error.max_hp_needed": (
        "the hit points are missing; give the max HP, or the hit dice.",
        "il manque les points de vie ; donnez les PV max, ou les dés de vie.",
    ),
    "error.not_disabled": (
        "{who} is not disabled, and so loses nothing by an effort; name only the disabled.",
        "{who} n'est pas hors de combat, et un effort ne lui coûte rien ; ne nommez que ceux qui le sont.",
    ),
}
