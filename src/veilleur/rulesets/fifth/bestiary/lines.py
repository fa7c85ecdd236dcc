"""Writes a creature's powers as the lines of a block, in a form whose figures become buttons."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import reduce

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.fifth.bestiary.powers import Damage, Harm, Name, Power, Save, Section, Spell, Use
from veilleur.rulesets.fifth.sheet import modifier_of

Said = kit.Phrase | kit.Translated | str
_METRES_IN_A_FOOT = 0.3
_EACH_TURN = "each_turn"


def lines_of(powers: Sequence[Power]) -> list[kit.Phrase]:
    """Return the lines of these powers, under their headings. They are put into the GM's language afterwards."""
    names = {english(power.name): power.name for power in powers}
    lines = []
    for section in Section:
        listed = [power for power in powers if power.section is section]
        if listed:
            lines.append(kit.phrase(f"power.section.{section}"))
            lines += [line for power in listed for line in _lines(power, names)]
    return lines


def english(name: Name) -> str:
    """Return a name in English, or as it is if it has one form only."""
    return name if isinstance(name, str) else name[0]


def named(name: Name) -> Said:
    """Return a name that a phrase will show in the GM's language."""
    return name if isinstance(name, str) else kit.Translated(*name)


def distance(*feet: int) -> kit.Translated:
    """Return a distance, or a normal and a long range: in feet in English, and in metres in French."""
    metres = (f"{each * _METRES_IN_A_FOOT:.2f}".removesuffix(".00").replace(".", ",") for each in feet)
    return kit.Translated(f"{'/'.join(map(str, feet))} ft", f"{'/'.join(metres)} m")


def _joined(link: str, parts: Iterable[Said]) -> Said:
    return reduce(lambda first, second: kit.phrase(f"power.{link}", first=first, second=second), parts)


def _with_details(text: Said, details: Sequence[Said]) -> Said:
    return kit.phrase("power.detailed", text=text, details=details) if details else text


def title_of(power: Power) -> Said:
    """Return a power's name, with how often it can be used."""
    return _with_details(named(power.name), _limits(power))


def figures_of(power: Power, names: Mapping[str, Name]) -> Said | None:
    """Return what a power does, if figures say any of it. `names` are those that its routines may cite."""
    parts = [*_routines(power, names), *_attack(power), *map(_save, power.saves), *_spells(power)]
    return _joined("then", parts) if parts else None


def scores_line(scores: Mapping[str, int]) -> kit.Phrase:
    """Return the line of the abilities, each with its modifier."""
    each = [
        kit.phrase("monster.score", name=_short(key), score=score, bonus=modifier_of(score))
        for key, score in scores.items()
    ]
    return kit.phrase("monster.scores", scores=each)


def saves_listed(saves: Mapping[str, int]) -> list[kit.Phrase]:
    """Return each save with its bonus."""
    return [kit.phrase("monster.bonus", name=_short(key), bonus=bonus) for key, bonus in saves.items()]


def _short(ability: str) -> kit.Phrase:
    return kit.phrase(f"monster.ability.{ability}")


def _lines(power: Power, names: Mapping[str, Name]) -> Iterator[kit.Phrase]:
    """Yield a power's line. Damage that comes each round has its own, or its button would ask for the first save."""

    def at_once(harms: Sequence[Harm]) -> tuple[Harm, ...]:
        return tuple(harm for harm in harms if _EACH_TURN not in harm.when)

    saves = tuple(replace(save, failure=at_once(save.failure)) for save in power.saves)
    yield _line(replace(power, harms=at_once(power.harms), saves=saves), names)
    for harm in (*power.harms, *(harm for save in power.saves for harm in save.failure)):
        if _EACH_TURN in harm.when:
            title = _joined("comma", (named(power.name), kit.phrase(f"power.when.{_EACH_TURN}")))
            yield kit.phrase("power.line", title=title, text=_harm(replace(harm, when=())))


def _line(power: Power, names: Mapping[str, Name]) -> kit.Phrase:
    title, text = title_of(power), figures_of(power, names)
    if text is None:
        return kit.phrase("power.name_alone", title=title)
    return kit.phrase("power.line_with_more" if power.has_more else "power.line", title=title, text=text)


def _limits(power: Power) -> list[Said]:
    if power.recharge:
        return [kit.phrase("power.recharge", faces="6" if power.recharge == 6 else f"{power.recharge}-6")]
    if power.per_day:
        return [kit.phrase("power.per_day", count=power.per_day)]
    return [kit.phrase("power.per_rest")] if power.per_rest else []


def _routines(power: Power, names: Mapping[str, Name]) -> Iterator[Said]:
    def counted(use: Use) -> Said:
        choice = _joined("or", (named(names.get(name, name)) for name in use.names))
        return kit.phrase("power.times", count=use.count, names=choice)

    if power.routines:
        yield _joined("or_else", (_joined("comma", map(counted, routine)) for routine in power.routines))
    if power.swap:
        yield kit.phrase("power.swap", use=counted(power.swap))


def _attack(power: Power) -> Iterator[Said]:
    if power.to_hit is None:
        yield from map(_harm, power.harms)
        return
    feet = {"reach": (power.reach,) if power.reach else (), "range": power.range}
    distances = [kit.phrase(f"power.{word}", far=distance(*each)) for word, each in feet.items() if each]
    roll = _with_details(kit.phrase("power.to_hit", bonus=power.to_hit), distances)
    yield _giving(roll, list(map(_harm, power.harms)))


def _giving(cause: Said, results: Sequence[Said]) -> Said:
    return kit.phrase("power.giving", cause=cause, result=_joined("then", results)) if results else cause


def _save(save: Save) -> Said:
    details: list[Said] = [kit.phrase(f"power.when.{word}") for word in save.when]
    if save.area:
        shape, size = save.area
        details.append(kit.phrase(f"power.area.{shape}", size=distance(size)))
    results = list(map(_harm, save.failure))
    if save.halves:
        results.append(kit.phrase("power.halves"))
    return _giving(_with_details(kit.phrase(f"power.save.{save.ability}", dc=save.dc), details), results)


def _damage(part: Damage) -> Said:
    return kit.phrase("power.damage" if part.type else "power.damage.untyped", dice=part.dice, type=part.type)


def _harm(harm: Harm) -> Said:
    results: list[Said] = [_joined("plus", map(_damage, harm.damage))] if harm.damage else []
    results += [kit.phrase(f"value.{condition}") for condition in harm.conditions]
    details: list[Said] = [kit.phrase("power.escape", dc=harm.escape_dc)] if harm.escape_dc else []
    if harm.lasts:
        details.append(kit.phrase(f"power.lasts.{harm.lasts}"))
    if results and details:
        results[-1] = _with_details(results[-1], details)
    results += [kit.phrase(f"power.note.{note}") for note in harm.notes]
    return _joined("comma", [*(kit.phrase(f"power.when.{word}") for word in harm.when), *results])


def _spell(spell: Spell) -> Said:
    details: list[Said] = [kit.phrase("power.level", level=spell.level)] if spell.level else []
    if spell.per_day:
        details.append(kit.phrase("power.per_day", count=spell.per_day))
    return _with_details(named(spell.name), details)


def _spells(power: Power) -> Iterator[Said]:
    if power.spells:  # they come first: after the attack, a spell such as Fear would be taken for its condition
        yield _joined("comma", map(_spell, power.spells))
    if power.spell_dc:
        yield kit.phrase("power.spell_dc", dc=power.spell_dc)
    if power.spell_to_hit is not None:
        yield kit.phrase("power.to_hit", bonus=power.spell_to_hit)
