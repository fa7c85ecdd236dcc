"""The sentences of the journal and of the refusals, for the variant's own rules."""

from veilleur import kit

SENTENCES: kit.Words = {
    # Questions
    "ask.stun_save": ("{who:and} tries not to be stunned", "{who:and} tente de résister à l'étourdissement"),
    "ask.fall_save": (
        "{who:and} fights for life, out of wound points",
        "{who:and} lutte pour sa vie, à bout de points de blessures",
    ),
    "ask.dying_save": (
        "{who:and} clings to life after {hours:#hour|hours} unconscious",
        "{who:and} s'accroche à la vie après {hours:#heure|heures} d'inconscience",
    ),
    "ask.heal_vitality": ("Vitality given back to {who:and}", "Vitalité rendue à {who:and}"),
    "ask.heal_wounds": ("Wound points given back to {who:and}", "Points de blessures rendus à {who:and}"),
    # Harm
    "event.hit": ("{who} takes {amount} damage.", "{who} subit {amount:#point|points} de dégâts."),
    "event.hit_through": (
        "{who} takes {amount} damage, {wounds} of it beyond vitality.",
        "{who} subit {amount:#point|points} de dégâts, dont {wounds} au-delà de sa vitalité.",
    ),
    "event.critical_hit": (
        "{who} takes a critical hit: {amount} to wounds, and {amount} × {critical} = {vitality} to vitality.",
        "{who} subit un coup critique : {amount} en blessures, et {amount} × {critical} = {vitality} en vitalité.",
    ),
    "event.critical_spills": (
        "The {spill} that vitality cannot absorb {spill:goes|go} to wounds too.",
        "L'excédent, {spill:#point|points}, passe aussi en blessures.",
    ),
    "event.beyond_vitality": (
        "Vitality stops at 0: {lost} lost, {excess} with no effect.",
        "La vitalité s'arrête à 0 : {lost:#point perdu|points perdus}, {excess} sans effet.",
    ),
    "event.beyond_wounds": (
        "Wound points run out: {lost} lost, {excess} with no effect.",
        "Les points de blessures sont épuisés : {lost:#point perdu|points perdus}, {excess} sans effet.",
    ),
    "event.out_of_vitality": (
        "With no vitality left, {who} is {fatigue:@value}.",
        "À bout de vitalité, {who} est {fatigue:@value}.",
    ),
    "event.out_of_vitality_again": (
        "Out of vitality again, {who} stays {fatigue:@value}.",
        "De nouveau à bout de vitalité, {who} reste {fatigue:@value}.",
    ),
    "event.joins_dead": (
        "Constitution 0 is death. For undead and constructs, leave it out and give Charisma.",
        "Une Constitution de 0, c'est la mort. Pour un mort-vivant ou une créature artificielle, omettez-la et donnez "
        "le Charisme.",
    ),
    # Stunned, knocked out
    "event.not_stunned": ("{who} is not stunned.", "{who} n'est pas sonné{e}."),
    "event.cannot_wake": (
        "{who} will not wake without a wound point.",
        "{who} ne se réveillera pas sans avoir regagné un point de blessures.",
    ),
    # Dying
    "event.destroyed": (
        "With no wound point left, {who} is destroyed.",
        "À bout de points de blessures, {who} est détruit{e}.",
    ),
    "event.foe_dies": ("With no wound point left, {who} dies.", "À bout de points de blessures, {who} meurt."),
    "event.holds_on": ("{who} holds on for another hour.", "{who} tient une heure de plus."),
    "event.rises": ("{who} wakes, {fatigue:@value}.", "{who} reprend connaissance, {fatigue:@value}."),
    "due.dying_save": ("save against death", "jet contre la mort"),
    # Healing
    "event.vitality_returns": (
        "A quiet hour gives {who} back {amount} vitality.",
        "Une heure de calme rend {amount:#point|points} de vitalité à {who}.",
    ),
    "event.vitality_tended": (
        "An hour of care gives {who} back {amount} vitality.",
        "Une heure de soins rend {amount:#point|points} de vitalité à {who}.",
    ),
    "event.wounds_close": (
        "A quiet day gives {who} back {amount:#wound point|wound points}.",
        "Une journée de calme rend {amount:#point|points} de blessures à {who}.",
    ),
    "event.wounds_tended": (
        "A day of care gives {who} back {amount:#wound point|wound points}.",
        "Une journée de soins rend {amount:#point|points} de blessures à {who}.",
    ),
    "event.healed_both": (
        "Magic gives {who} back {wounds:#wound point|wound points} and {vitality} vitality.",
        "La magie rend à {who} {wounds:#point|points} de blessures et {vitality} de vitalité.",
    ),
    "event.healed_wounds": (
        "Magic gives {who} back {amount:#wound point|wound points}.",
        "La magie rend {amount:#point|points} de blessures à {who}.",
    ),
    "event.healed_vitality": (
        "Magic gives {who} back {amount} vitality.",
        "La magie rend {amount:#point|points} de vitalité à {who}.",
    ),
    "event.healed_nothing": ("Magic gives {who} no point back.", "La magie ne rend aucun point à {who}."),
    "due.vitality_returns": ("vitality regained", "regain de vitalité"),
    "due.wounds_close": ("wounds heal", "guérison des blessures"),
    # Levels
    "ask.level_up": ("Vitality gained by {who:and}", "Vitalité gagnée par {who:and}"),
    "event.level_gained": (
        "{who} reaches level {level}, and gains {gain} vitality.",
        "{who} passe au niveau {level} et gagne {gain:#point|points} de vitalité.",
    ),
    # Refusals
    "error.healing_needed": (
        "no healing is given; give an amount, vitality or wounds.",
        "aucun soin n'est indiqué ; donnez un montant, de la vitalité ou des blessures.",
    ),
    "error.con_or_cha": (
        "wound points come from Constitution; give it, or Charisma for a creature that has none.",
        "les points de blessures viennent de la Constitution ; donnez-la, ou le Charisme si la créature n'en a pas.",
    ),
    "error.bad_hit_dice": (
        "“{text}” cannot be read as hit dice; type for instance d10 or 4d8+11, or give the level and max vitality.",
        "« {text} » ne se lit pas comme des dés de vie ; tapez par exemple d10 ou 4d8+11, ou donnez le niveau et la "
        "vitalité max.",
    ),
    "error.not_at_zero_wounds": (
        "hours unconscious count only for the dying and the stable, and {who} is neither; set the state too.",
        "les heures d'inconscience ne comptent que pour un personnage mourant ou stabilisé, et {who} ne l'est pas ; "
        "fixez aussi son état.",
    ),
    # Saves and hits
    "event.critical_reduced": (
        "{who} takes a critical hit: {wounds} to wounds, and {amount} × {critical} − {points} = {vitality} to "
        "vitality.",
        "{who} subit un coup critique : {wounds} en blessures, et {amount} × {critical} − {points} = {vitality} en "
        "vitalité.",
    ),
    # Temporary points, fast healing and regeneration
    "event.subdued": (
        "Regeneration turns {amount:#wound point|wound points} into subdual damage.",
        "La régénération change {amount:#point|points} de blessures en dégâts non létaux.",
    ),
    "event.heals_fast": ("{who} regains {amount} vitality.", "{who} regagne {amount:#point|points} de vitalité."),
    # Abilities
}
