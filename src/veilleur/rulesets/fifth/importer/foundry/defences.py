"""An actor's resistances, immunities and vulnerabilities. Those that some weapons get past are left to the GM."""

from veilleur import kit
from veilleur.rulesets.fifth.importer.features import shortened
from veilleur.rulesets.fifth.importer.foundry.actor import Actor
from veilleur.rulesets.fifth.terms import DamageType

_TRAITS = {"resist": "traits.dr", "immune": "traits.di", "vulnerable": "traits.dv", "immune_to": "traits.ci"}
_TYPES = tuple(each.value for each in DamageType)
_OF_WEAPONS = ("bludgeoning", "piercing", "slashing")
_BYPASSES = ("mgc", "sil", "ada")
_NONMAGICAL = "physical"
"""The oldest sheets have this one word for all that a nonmagical weapon does."""


def take_defences(actor: Actor) -> None:
    """Take the four lists, and recall the thresholds and the reductions, which the rules here do not have."""
    for key, path in _TRAITS.items():
        words = actor.words(f"{path}.value")
        if "ALL" in words and key != "immune_to":
            words = [*_TYPES, *(word for word in words if word not in (*_TYPES, "ALL"))]
        bypasses = actor.words(f"{path}.bypasses")
        qualified = [word for word in _OF_WEAPONS if word in words] if bypasses else []
        if qualified:
            _recall_bypassed(actor, key, qualified, bypasses)
        if _NONMAGICAL in words:
            _recall_bypassed(actor, key, list(_OF_WEAPONS), bypasses or ["mgc"])
        for word in words:
            if word not in (*qualified, _NONMAGICAL, "custom"):
                actor.features.add_defences(key, word)
        for _, text in actor.terms(f"{path}.custom"):
            actor.features.add_defences(key, text[:2_000])
    if threshold := actor.figure("", "attributes.hp.dt"):
        actor.features.recall(kit.phrase("caveat.threshold", points=threshold))
    _recall_reductions(actor)


def _weapons(bypasses: list[str]) -> kit.Phrase | str:
    """Return the weapons that get past: `magical or silvered`."""
    known = [kit.phrase(f"caveat.weapon.{word}") for word in _BYPASSES if word in bypasses]
    others = shortened(", ".join(word for word in bypasses if word not in _BYPASSES), 30)
    weapons: kit.Phrase | str = others or known.pop()
    for each in reversed(known):
        weapons = kit.phrase("power.or", first=each, second=weapons)
    return weapons


def _recall_bypassed(actor: Actor, key: str, types: list[str], bypasses: list[str]) -> None:
    actor.features.recall(kit.phrase("caveat.bypassed", key=key, types=types, weapons=_weapons(bypasses)))


def _recall_reductions(actor: Actor) -> None:
    by_amount: dict[int, list[str]] = {}
    everything = actor.bonus("resist", "traits.dm.amount.ALL")
    for kind in _TYPES:
        if amount := actor.bonus("resist", f"traits.dm.amount.{kind}"):
            by_amount.setdefault(amount, []).append(kind)
    if everything:
        actor.features.recall(kit.phrase("caveat.all_modified", amount=everything))
    bypasses = actor.words("traits.dm.bypasses")
    for amount, types in by_amount.items():
        actor.features.recall(kit.phrase("caveat.modified", amount=amount, types=types))
        if bypasses and (qualified := [kind for kind in types if kind in _OF_WEAPONS]):
            actor.features.recall(kit.phrase("caveat.unmodified", types=qualified, weapons=_weapons(bypasses)))
