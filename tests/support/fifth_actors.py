"""Invented actors of Foundry VTT's dnd5e system, built from only the fields that a test is about."""


def nested(paths):
    """Return the objects that hold these values: `{"a.b": 1}` gives `{"a": {"b": 1}}`."""
    root = {}
    for path, value in paths.items():
        *parents, last = path.split(".")
        holder = root
        for key in parents:
            holder = holder.setdefault(key, {})
        holder[last] = value
    return root


def effect(name, changes, **more):
    """`changes` gives each path's value, which is added, or its mode and its value."""
    listed = [(path, *(given if isinstance(given, tuple) else (2, given))) for path, given in changes.items()]
    return {
        "name": name,
        "transfer": True,
        "changes": [
            {"key": path if path.startswith("flags") else f"system.{path}", "mode": mode, "value": value}
            for path, mode, value in listed
        ],
        **more,
    }


def item(name, kind, paths=None, effects=(), **more):
    return {"_id": name, "name": name, "type": kind, "system": nested(paths or {}), "effects": list(effects), **more}


def worn(name, kind, value=None, dex=None, effects=(), **paths):
    figures = {"equipped": True, "type.value": kind, "armor.value": value, "armor.dex": dex}
    return item(name, "equipment", figures | {key.replace("__", "."): each for key, each in paths.items()}, effects)


def career(name, die, points, paths=None, scales=()):
    """A class, with what each of its levels gave."""
    steps = [{"type": "HitPoints", "value": {str(level): each for level, each in enumerate(points, 1)}}]
    steps += [{"type": "ScaleValue", "configuration": {"identifier": key, "scale": scale}} for key, scale in scales]
    figures = {"identifier": name.lower(), "levels": len(points), "hd.denomination": f"d{die}", "advancement": steps}
    return item(name, "class", figures | (paths or {}))


SCORES = {"str": 16, "dex": 17, "con": 14, "int": 8, "wis": 13, "cha": 18}
WARDEN = career("Warden", 10, ["max", "avg", 3])


def _actor(name, kind, paths, items, effects, more):
    scores = {f"abilities.{key}.value": score for key, score in SCORES.items()}
    return {
        "name": name,
        "type": kind,
        "system": nested({**scores, "abilities.con.proficient": 0, "attributes.ac.calc": "default", **paths}),
        "items": list(items),
        "effects": list(effects),
        "_stats": {"systemId": "dnd5e", "systemVersion": "5.1.0"},
        **more,
    }


def hero(paths=None, items=(), effects=(), classes=(WARDEN,), **more):
    """Ysolde has 25 hit points, and an armour class of 13."""
    figures = {"attributes.hp.max": None, **(paths or {})}
    return _actor("Ysolde", "character", figures, (*classes, *items), effects, more)


def monster(paths=None, items=(), effects=(), **more):
    """The Mire Hound has a proficiency bonus of +3."""
    figures = {"attributes.hp.max": 39, "attributes.hp.formula": "6d8 + 12", "details.cr": 5, **(paths or {})}
    return _actor("Mire Hound", "npc", figures, items, effects, more)


def dice(number, sides, kind, **more):
    return {"number": number, "denomination": sides, "types": [kind], **more}


FANGS = item(
    "Fangs",
    "weapon",
    {
        "type.value": "natural",
        "damage.base": dice(2, 6, "piercing"),
        "description.value": "<p>[[/attack extended]]. [[/damage average extended]].</p>",
        "activities.a": {"_id": "a", "type": "attack", "damage": {"parts": [dice(1, 4, "poison")]}},
    },
)
BELCH = item(
    "Belch",
    "feat",
    {
        "uses": {"max": "1", "spent": 0, "recovery": [{"period": "recharge", "formula": "5"}]},
        "description.value": "<p><em>Dexterity Saving Throw:</em> DC [[lookup @save.dc.value activity=b]], all near "
        "the [[lookup @name lowercase]]{monster}</p><p>Failure: [[/damage average]] damage.</p>"
        "<p>Success: Half damage.</p>",
        "activities.b": {
            "_id": "b",
            "type": "save",
            "activation": {"type": "action"},
            "save": {"ability": ["dex"], "dc": {"calculation": "con"}},
            "damage": {"parts": [dice(4, 6, "acid")], "onSave": "half"},
        },
    },
)
