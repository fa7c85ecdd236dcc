"""How a value of each kind is written within a sentence: numbers, lists, records and changes."""

from veilleur.base.errors import Words

WORDS: Words = {
    "yes": ("yes", "oui"),
    "no": ("no", "non"),
    "alike.names": ("{names:and}", "{names:and}"),
    "alike.series": ("{first} to {last}", "{first} à {last}"),
    "alike.others": ("{count} others", "{count} autres"),
    "alike.each": ("each one", "chacun{e}"),
    "alike.line": ("{names}: {told}", "{names} : {told}"),
    "alike.initiatives": ("Initiative:", "Initiative :"),
    "alike.initiative": ("{figure} for {names}", "{figure} pour {names}"),
    "list.and": ("{most} and {last}", "{most} et {last}"),
    "percent": ("{figure} %", "{figure} %"),
    "chance": ("{p:%}", "{p:%}"),
    "number": ("{n}", "{n}"),
    "text": ("{text}", "{text}"),
    "word": ("{word:@value}", "{word:@value}"),
    "duration": ("{seconds:duration}", "{seconds:duration}"),
    "time": ("{now:time}", "{now:time}"),
    "items": ("{items:and}", "{items:and}"),
    "record": ("({parts})", "({parts})"),
    "pair": ("{key:@field} {value}", "{key:@field} {value}"),
    "gauge": ("{gauge:gauge}", "{gauge:gauge}"),
    "gauge_change": ("{key:label} {before} → {after}", "{key:label} {before} → {after}"),
    "change": ("{key:@field} {before} → {after}", "{key:@field} {before} → {after}"),
    "table_set": ("{key:@field} ({rows})", "{key:@field} ({rows})"),
    "table_row": ("{first}: {second}", "{first} : {second}"),
    "value.added": ("added", "ajouté"),
    "value.nothing": ("nothing", "rien"),
    "alias.value.nothing": ("no|none", "non"),
}
