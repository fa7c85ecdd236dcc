"""Wording of what anyone at the table can see."""

from veilleur.base.errors import Words

WORDS: Words = {
    "value.unscathed": ("unharmed", "indemne"),
    "value.grazed": ("grazed", "égratigné{e}"),
    "value.visibly_hurt": ("hurt", "blessé{e}"),
    "value.badly_hurt": ("badly hurt", "mal en point"),
    "value.barely_standing": ("barely standing", "à bout de forces"),
    "event.seen_struck": ("{who} is hit.", "{who} est touché{e}."),
    "event.seen_struck_to": ("{who} is hit: {what:@value}.", "{who} est touché{e} : {what:@value}."),
    "event.seen_better": ("{who} looks better: {what:@value}.", "{who} va mieux : {what:@value}."),
    "event.seen_falls": ("{who} falls, {what:@value}.", "{who} s'effondre, {what:@value}."),
    "event.seen_dies": ("{who} dies.", "{who} meurt."),
    "event.seen_recovers": ("{who} comes round.", "{who} revient à {g:lui|elle}."),
    "event.seen_is": ("{who} is {what:@value}.", "{who} est {what:@value}."),
    "event.seen_is_no_longer": ("{who} is no longer {what:@value}.", "{who} n'est plus {what:@value}."),
    "event.seen_bears": ("{who} is affected by “{what}”.", "{who} est sous le coup de « {what} »."),
    "event.seen_rid_of": ("{who} is rid of “{what}”.", "{who} est débarrassé{e} de « {what} »."),
    "sight.heroes": ("Heroes", "Héros"),
    "sight.foes": ("Foes", "Adversaires"),
    "sight.hero": ("hero", "héros"),
    "sight.foe": ("foe", "adversaire"),
    "sight.order": ("Order of the fight", "Ordre du combat"),
    "sight.not_fighting": ("not in the fight", "hors du combat"),
    "sight.you": ("you", "vous"),
    "sight.dead_foes": ("{count:#dead foe|dead foes}", "{count:#adversaire mort|adversaires morts}"),
}
