"""Compares the figures of the French document with those of the English one."""

import re
from collections.abc import Iterator, Mapping

from monsters.source import Block, Pair, Passage
from veilleur.base.text import fold, plain_signs
from veilleur.rulesets.fifth.bestiary.monsters import Monster

_ENGLISH = {
    "for": "str",
    "sag": "wis",
    "acide": "acid",
    "contondant": "bludgeoning",
    "froid": "cold",
    "feu": "fire",
    "foudre": "lightning",
    "necrotique": "necrotic",
    "perforant": "piercing",
    "psychique": "psychic",
    "tranchant": "slashing",
    "tonnerre": "thunder",
    "aveugle": "blinded",
    "charme": "charmed",
    "assourdi": "deafened",
    "effraye": "frightened",
    "agrippe": "grappled",
    "neutralise": "incapacitated",
    "paralyse": "paralyzed",
    "petrifie": "petrified",
    "empoisonne": "poisoned",
    "aterre": "prone",
    "entrave": "restrained",
    "etourdi": "stunned",
    "inconscient": "unconscious",
    "epuisement": "exhaustion",
}
_DAMAGE = re.compile(
    r"[(\[](\d+d\d+[^)\]]*)[)\]] (?:([A-Z]\w+) damage|dégâts? (?:supplémentaires )?(?!du )(?:de |d')?(\w+))"
)
_SAVE = re.compile(r"(?:(\w{3})\w* Saving Throw|JS (\w{3})\w*) ?: D[CD] (\d+)")
_ATTACK = re.compile(r"(?:Attack Roll|orps à corps|istance) ?: ([-+]\d+)(.*?)(?:Hit:|Touché)")
_DISTANCE = re.compile(r"([\d,/]+)[- ]+(m|ft|feet|foot)\b")


def _in_english(word: str) -> str:
    return _ENGLISH.get(fold(word).removesuffix("s"), fold(word).replace("radiants", "radiant"))


def _feet(text: str) -> list[int]:
    return sorted(
        round(float(figure.replace(",", ".")) / 0.3) if unit == "m" else int(figure.replace(",", ""))
        for figures, unit in _DISTANCE.findall(text)
        for figure in figures.split("/")
    )


def _numbers(text: str) -> list[int]:
    return [
        int(number) for number in re.findall(r"-?\d+", re.sub(r"(?<=\d)[ ,](?=\d{3})|(?<=-) ", "", plain_signs(text)))
    ]


def figures_of(passage: Passage) -> set[str]:
    """Return the figures of a trait or an action, written alike for both languages."""
    text = passage.text
    return {
        *(f"limit {number}" for number in re.findall(r"\d", passage.brackets)),
        *(f"{dice.replace(' ', '')} {_in_english(en or fr)}" for dice, en, fr in _DAMAGE.findall(text)),
        *(f"{_in_english(en or fr)} save {dc}" for en, fr, dc in _SAVE.findall(text)),
        *(f"DC {dc}" for dc in re.findall(r"\bD[CD] (?:de sauvegarde |d'évasion )?(\d+)", text)),
        *(f"attack {bonus} at {_feet(reach)}" for bonus, reach in _ATTACK.findall(text)),
    }


def _head(block: Block) -> dict[str, object]:
    def defences(text: str | None) -> list[str]:
        return sorted(_in_english(word) for word in re.split("[,;]", text or "") if len(word.split()) in (1, 2))

    return {
        **{key: _numbers(getattr(block, key)) for key in ("ac", "hp", "initiative", "cr")},
        **{_in_english(key): (each.score, each.save) for key, each in block.abilities.items()},
        **{key: defences(getattr(block, key)) for key in ("resistances", "immunities", "vulnerabilities")},
        "speed": _feet(block.speed),
        "senses": (_feet(block.senses), _numbers(block.senses)[-1]),
        "skills": sorted(_numbers(block.skills or "")),
        "legendary actions": _numbers(block.legendary_actions.intro) if block.legendary_actions else [],
    }


def disagreements(pair: Pair, twins: Mapping[Passage, Passage], monster: Monster) -> Iterator[str]:
    """Yield a line for each figure of a monster that the two documents do not share."""
    french = _head(pair.french)
    for key, value in _head(pair.english).items():
        if value != french[key]:
            yield f"{key} is {value} in English, {french[key]} in French"
    for (passage, twin), power in zip(twins.items(), monster.powers, strict=True):
        for spell in power.spells:
            if fold(spell.name[1]) not in fold(twin.text):
                yield f"{passage.name} has {spell.name[0]} in English only"
        ours, theirs = figures_of(passage), figures_of(twin)
        if ours != theirs:
            yield f"{passage.name} has {sorted(ours - theirs)} in English, {sorted(theirs - ours)} in French"
