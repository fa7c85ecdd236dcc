"""The sentences of the journal and of the refusals, for the standard rules."""

from veilleur import kit

SENTENCES: kit.Words = {
    # Questions
    "ask.damage": ("Damage to {who:and}", "Dégâts pour {who:and}"),
    "ask.stun_rounds": ("Rounds of stun for {who:and}", "Rounds d'étourdissement pour {who:and}"),
    "ask.coup_de_grace_save": (
        "{who:and} tries to survive the coup de grâce",
        "{who:and} tente de survivre au coup de grâce",
    ),
    "ask.first_aid": ("First aid for {who:and}", "Premiers secours pour {who:and}"),
    "ask.care": ("Long-term care for {who:and}", "Soins prolongés pour {who:and}"),
    "ask.heal": ("Healing for {who:and}", "Soins magiques pour {who:and}"),
    "ask.con_score": ("New Constitution for {who:and}", "Nouvelle Constitution pour {who:and}"),
    "ask.con_loss": ("Constitution lost by {who:and}", "Constitution perdue par {who:and}"),
    "ask.con_gain": ("Constitution gained by {who:and}", "Constitution gagnée par {who:and}"),
    "ask.level_up": ("Hit points gained by {who:and}", "PV gagnés par {who:and}"),
    # Harm
    "event.no_effect": ("Nothing changes for {who}.", "Rien ne change pour {who}."),
    "event.critical_ignored": (
        "Without Constitution, a critical is an ordinary hit.",
        "Sans Constitution, un critique n'est qu'un coup ordinaire.",
    ),
    "event.coup_de_grace": ("Coup de grâce!", "Coup de grâce !"),
    "event.survives": ("{who} survives it.", "{who} y survit."),
    "event.fights": (
        "{who} fights or strains: healing and rest start their count again.",
        "{who} combat ou fournit un effort : guérison et repos reprennent leur compte à zéro.",
    ),
    # Stunned, knocked out
    "event.stunned": (
        "{who} is stunned for {rounds:#round|rounds}.",
        "{who} est sonné{e} pour {rounds:#round|rounds}.",
    ),
    "event.still_stunned": (
        "{who} is already stunned for {rounds:#round|rounds} or more: nothing changes.",
        "{who} est déjà sonné{e} pour au moins {rounds:#round|rounds} : rien ne change.",
    ),
    "event.stun_ends": ("{who} is no longer stunned.", "{who} n'est plus sonné{e}."),
    "event.unstunnable": (
        "Without Constitution, {who} cannot be stunned.",
        "Sans Constitution, {who} ne peut pas être sonné{e}.",
    ),
    "event.knocked_out": ("{who} is knocked out.", "{who} perd connaissance."),
    "event.knocked_out_for": (
        "{who} is knocked out for {seconds:duration}.",
        "{who} perd connaissance pour {seconds:duration}.",
    ),
    "event.already_down": ("{who} is already unconscious.", "{who} est déjà sans connaissance."),
    "event.comes_round": ("{who} comes round.", "{who} revient à {g:lui|elle}."),
    "event.already_awake": ("{who} is already conscious.", "{who} est déjà conscient{e}."),
    "event.cannot_wake": ("{who} is too badly hurt to wake.", "{who} est trop gravement blessé{e} pour se réveiller."),
    "due.stun_ends": ("end of the stun", "fin de l'étourdissement"),
    "due.comes_round": ("coming round", "réveil"),
    # Dying
    "event.dies": ("{who} dies.", "{who} meurt."),
    "event.falls": ("{who} falls, dying.", "{who} s'effondre, mourant{e}."),
    "event.stabilises": ("{who} is stable.", "{who} est stabilisé{e}."),
    "event.relapses": (
        "The wounds reopen: {who} is dying again.",
        "Ses plaies se rouvrent : {who} est de nouveau mourant{e}.",
    ),
    "event.still_dying": ("{who} is still dying.", "{who} reste mourant{e}."),
    # Fatigue
    "event.tires": (
        "Fatigue sets in: {who} is {fatigue:@value}.",
        "La fatigue se fait sentir : {who} est {fatigue:@value}.",
    ),
    "event.tireless": ("Without Constitution, {who} never tires.", "Sans Constitution, {who} ignore la fatigue."),
    "event.rests": ("{who} rests for {seconds:duration}.", "{who} se repose pendant {seconds:duration}."),
    "event.rest_ends": ("{who} has finished resting.", "{who} a fini de se reposer."),
    "event.rest_cut_short": ("{who} cuts the rest short.", "{who} écourte son repos."),
    "event.not_resting": ("{who} was not resting.", "{who} ne se reposait pas."),
    "event.exhaustion_lifts": (
        "After an hour of rest, {who} is only fatigued.",
        "Après une heure de repos, {who} n'est plus que fatigué{e}.",
    ),
    "event.fatigue_lifts": (
        "After eight hours of rest, {who} is no longer fatigued.",
        "Après huit heures de repos, {who} n'est plus fatigué{e}.",
    ),
    "due.exhaustion_lifts": ("end of exhaustion", "fin de l'épuisement"),
    "due.fatigue_lifts": ("end of fatigue", "fin de la fatigue"),
    "due.rest_ends": ("end of the rest", "fin du repos"),
    # Healing
    "event.care_begins": (
        "{who} is under long-term care: natural healing is doubled.",
        "{who} reçoit des soins prolongés : sa guérison naturelle est doublée.",
    ),
    "event.level_gained": (
        "{who} reaches level {level}, and gains {gain} hp.",
        "{who} passe au niveau {level} et gagne {gain} PV.",
    ),
    "event.care_ends": ("{who} is no longer under care.", "{who} ne reçoit plus de soins prolongés."),
    # Refusals
    "error.not_dying": (
        "{who} is not dying; name only the dying for first aid.",
        "{who} n'est pas mourant{e} ; réservez les premiers secours aux mourants.",
    ),
    "error.unhurt": (
        "{who} has no point to recover; name only those who are hurt.",
        "{who} n'a aucun point à regagner ; ne nommez que les blessés.",
    ),
    "error.no_vitals": (
        "{who} has no Constitution, and so fears no coup de grâce; deal ordinary damage.",
        "{who} n'a pas de Constitution et ne craint donc pas le coup de grâce ; infligez des dégâts ordinaires.",
    ),
    "error.not_for_the_dead": (
        "“{key:@field}” does nothing for {who}, who is dead; set another state too.",
        "« {key:@field} » est sans effet sur {who}, qui est mort{e} ; fixez aussi un autre état.",
    ),
    "error.no_con": (
        "{who} has no Constitution to change; use edit to give one.",
        "{who} n'a pas de Constitution à changer ; donnez-lui-en une avec modifier.",
    ),
    "error.score_loss_or_gain": (
        "Constitution takes a score, a loss or a gain; give exactly one of them.",
        "la Constitution demande une valeur, une perte ou un gain ; donnez un seul des trois.",
    ),
    "error.above_maximum": (
        "“{key:@field}” cannot go above {most} for {who}; give less, or raise the maximum.",
        "« {key:@field} » ne peut pas dépasser {most} pour {who} ; donnez moins, ou relevez le maximum.",
    ),
    "error.state_contradicted": (
        "{who} cannot be {state:@value} with this value of “{key:@field}”; make them agree, or give only one.",
        "{who} ne peut pas être {state:@value} avec cette valeur de « {key:@field} » ; accordez-les, ou n'en donnez "
        "qu'un.",
    ),
    "error.needs_con_to_live": (
        "{who} cannot live with Constitution 0; give a higher score, or none for undead and constructs.",
        "{who} ne peut pas vivre avec 0 en Constitution ; donnez une valeur plus haute, ou aucune pour un mort-vivant.",
    ),
    "error.not_without_con": (
        "without Constitution, {who} is never fatigued, stunned or dying; give a Constitution first.",
        "sans Constitution, {who} n'est jamais fatigué{e}, sonné{e} ni mourant{e} ; donnez-lui-en une d'abord.",
    ),
    "error.con_all_lost": (
        "{who} cannot live with no Constitution left; lower the ability damage or drain too.",
        "{who} ne peut pas vivre sans un point de Constitution ; réduisez aussi l'affaiblissement ou la diminution.",
    ),
    "error.kept_senseless": (
        "subdual damage or a mental score of 0 keeps {who} unconscious; change that too.",
        "des dégâts non létaux ou une caractéristique mentale à 0 laissent {who} inconscient{e} ; modifiez-les aussi.",
    ),
    "error.bad_hit_dice": (
        "“{text}” cannot be read as hit dice; type for instance d10 or 4d8+11, or give the level and max HP.",
        "« {text} » ne se lit pas comme des dés de vie ; tapez par exemple d10 ou 4d8+11, ou donnez le niveau et les "
        "PV max.",
    ),
    # Saves and hits
    "event.evades": ("With evasion, {who} takes nothing.", "Grâce à l'esquive totale, {who} ne subit rien."),
    "event.resisted": (
        "Resistance ({type:@value}) takes {points} off the {amount} damage.",
        "La résistance ({type:@value}) retire {points} à un coup de {amount}.",
    ),
    "event.reduced": (
        "Damage reduction takes {points} off the {amount} damage.",
        "La réduction des dégâts retire {points} à un coup de {amount}.",
    ),
    # Temporary points, fast healing and regeneration
    "ask.bolster": ("Temporary points for {who:and}", "Points temporaires pour {who:and}"),
    "event.bolstered": (
        "{who} gains {amount:#temporary point|temporary points}.",
        "{who} gagne {amount:#point temporaire|points temporaires}.",
    ),
    "event.bolstered_for": (
        "{who} gains {amount:#temporary point|temporary points} for {seconds:duration}.",
        "{who} gagne {amount:#point temporaire|points temporaires} pour {seconds:duration}.",
    ),
    "event.temporary_kept": (
        "Temporary points do not add up: {who} keeps {left} rather than {amount}.",
        "Les points temporaires ne se cumulent pas : {who} en garde {left} plutôt que {amount}.",
    ),
    "event.temporary_absorbs": ("Temporary points absorb {amount}.", "Les points temporaires en absorbent {amount}."),
    "event.temporary_ends": ("{who} has no more temporary points.", "{who} n'a plus de points temporaires."),
    "event.subdual_fades": (
        "{who} sheds {amount} subdual damage.",
        "{who} efface {amount:#point|points} de dégâts non létaux.",
    ),
    "event.heals_fast": ("{who} regains {amount:#point|points}.", "{who} regagne {amount:#point|points}."),
    "due.temporary_ends": ("end of the temporary points", "fin des points temporaires"),
    "due.regeneration": ("regeneration", "régénération"),
    "due.fast_healing": ("fast healing", "guérison accélérée"),
    "error.regenerates": (
        "{who} would regenerate from this coup de grâce; give it a type that wounds: {types:@value}.",
        "{who} se régénérerait après ce coup de grâce ; donnez-lui un type qui blesse : {types:@value}.",
    ),
    "error.always_regenerates": (
        "{who} regenerates from every type of damage; set the regeneration to 0 first.",
        "{who} se régénère après tout type de dégâts ; mettez d'abord sa régénération à 0.",
    ),
    # Abilities
    "ask.ability_loss": ("{ability:@value} lost by {who:and}", "Perte de {ability:@value} pour {who:and}"),
    "ask.restoration": ("Points of ability given back to {who:and}", "Points de caractéristique rendus à {who:and}"),
    "event.con_set": (
        "{who} now has Constitution {score} (modifier {modifier:+}).",
        "{who} a désormais {score} en Constitution (modificateur {modifier:+}).",
    ),
    "event.con_gone": ("With no Constitution left, {who} dies.", "{who} n'a plus de Constitution et meurt."),
    "event.senses_lost": ("{who} falls unconscious.", "{who} sombre dans l'inconscience."),
    "due.abilities_return": ("abilities recover", "regain de caractéristiques"),
    "event.ability_damaged": (
        "{who} loses {amount} {ability:@value}.",
        "{who} perd {amount:#point|points} de {ability:@value}.",
    ),
    "event.ability_drained": (
        "{who} is drained of {amount} {ability:@value}.",
        "{who} perd {amount:#point|points} de {ability:@value}, de façon permanente.",
    ),
    "event.ability_kept": ("{who} loses no {ability:@value}.", "{who} ne perd pas de {ability:@value}."),
    "event.ability_lacking": ("{who} has no {ability:@value} to lose.", "{who} n'a pas de {ability:@value} à perdre."),
    "event.body_unharmed": (
        "Without Constitution, {who} loses no physical ability.",
        "Sans Constitution, {who} ne perd aucune caractéristique physique.",
    ),
    "event.ability_returns": (
        "{who} regains {amount} {ability:@value}.",
        "{who} regagne {amount:#point|points} de {ability:@value}.",
    ),
    "event.stays_senseless": (
        "{who} stays unconscious, from subdual damage or a mental score of 0.",
        "{who} reste inconscient{e} : dégâts non létaux, ou caractéristique mentale à 0.",
    ),
    "error.nothing_to_restore": (
        "{who} has lost no such point of ability; name someone who has, or another ability.",
        "{who} n'a perdu aucun point de ce genre ; nommez quelqu'un d'affaibli, ou une autre caractéristique.",
    ),
    "error.only_drained": (
        "what {who} has lost is drain; add --drain to restore it.",
        "{who} n'a subi qu'une diminution permanente ; ajoutez --diminution pour la restaurer.",
    ),
    # Conditions
    "event.fear_adds_up": (
        "Fear adds up: {who} is {condition:@value}.",
        "Les peurs s'additionnent : {who} est {condition:@value}.",
    ),
    "event.fear_remains": (
        "One fear passes, and {who} is still {condition:@value}.",
        "Une peur se dissipe, et {who} reste {condition:@value}.",
    ),
    "event.afflicted_already": ("{who} is {name} already.", "{who} est déjà {name}."),
    # Poison
    "ask.unconscious_for": ("How long {who:and} is unconscious", "Durée de l'inconscience pour {who:and}"),
    "ask.paralyzed_for": ("How long {who:and} is paralysed", "Durée de la paralysie pour {who:and}"),
    "event.untouched_without_con": (
        "Without Constitution, {who} fears neither poison nor disease.",
        "Sans Constitution, {who} ne craint ni poison ni maladie.",
    ),
    "event.poison_comes_back": ("It will act in {seconds:duration}.", "Le poison agira dans {seconds:duration}."),
    "event.poison_harmless": (
        "No initial or secondary harm is given, so the poison does nothing to {who}.",
        "Sans effet initial ni secondaire, le poison ne fait rien à {who}.",
    ),
    "error.poison_undescribed": (
        "the poison is not known; name a standard one, or give its DC and harm: --dc 14 --initial str=1d4.",
        "le poison n'est pas connu ; nommez un poison standard, ou donnez son DD et son effet : --dd 14 --initial "
        "for=1d4.",
    ),
    "error.not_poisoned": (
        "{who} has no poison left to act; for what it has done, use restoration.",
        "{who} n'a plus de poison qui doive agir ; pour ses effets passés, utilisez restauration.",
    ),
    "error.drain_needs_ability": (
        "points are drained from no ability; name it, as in drain=con.",
        "la diminution ne porte sur aucune caractéristique ; nommez-la : diminution=con.",
    ),
    # Disease
    "ask.blindness_save": ("Save against blindness for {who:and}", "Jet contre la cécité pour {who:and}"),
    "ask.drain_save": ("Save against drain for {who:and}", "Jet contre la diminution permanente pour {who:and}"),
    "event.damage_becomes_drain": (
        "One of those points of {ability:@value} is drained.",
        "Un de ces points de {ability:@value} est perdu de façon permanente.",
    ),
    "error.cure_gives_no_points": (
        "“cure” ends a disease; to give points back, use “heal”.",
        "« guérir-maladie » met fin à une maladie ; pour rendre des points, utilisez « soigner ».",
    ),
    "event.nothing_to_cure": ("{who} has no such disease.", "{who} n'a pas de maladie de ce genre."),
    "error.disease_undescribed": (
        "the disease is not known; name a standard one, or give its DC, its incubation and its harm.",
        "la maladie n'est pas connue ; nommez une maladie standard, ou donnez son DD, son incubation et son effet.",
    ),
    # Treatment
    "ask.treatment": ("A healer treats {who:and}", "Un soigneur traite {who:and}"),
    "ask.treatment_by": ("{by} treats {who:and}", "{by} traite {who:and}"),
    "event.treatment_begins": (
        "{who} is being treated: a Heal check at {bonus:+} will stand in for each failed save.",
        "{who} suit un traitement : un test de Premiers secours à {bonus:+} remplacera chaque jet raté.",
    ),
    "event.treatment_ends": ("{who} is no longer being treated.", "{who} ne suit plus de traitement."),
    "event.healer_missing": ("The healer is not there to help.", "Son soigneur n'est pas là pour l'aider."),
    "error.nothing_to_treat": (
        "{who} has neither poison nor disease; name someone who has.",
        "{who} n'a ni poison ni maladie ; nommez quelqu'un qui en souffre.",
    ),
    "error.cannot_treat": (
        "{who} is not beside {patient}, or cannot act; choose another healer.",
        "{who} n'est pas auprès de {patient}, ou ne peut pas agir ; choisissez un autre soigneur.",
    ),
}
