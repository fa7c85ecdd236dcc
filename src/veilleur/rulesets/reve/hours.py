"""Draconic time: twelve hours of 120 minutes to a day, twelve months of 28 days to a year."""

import re
from enum import StrEnum

from veilleur import kit

HOUR = 120 * kit.MINUTE
HOURS_IN_DAY = 12
HOURS_IN_NIGHT = 6
DAYS_IN_MONTH = 28
MONTHS_IN_YEAR = 12


class Hour(StrEnum):
    VAISSEAU = "vaisseau"
    SIRENE = "sirene"
    FAUCON = "faucon"
    COURONNE = "couronne"
    DRAGON = "dragon"
    EPEES = "epees"
    LYRE = "lyre"
    SERPENT = "serpent"
    POISSON_ACROBATE = "poisson_acrobate"
    ARAIGNEE = "araignee"
    ROSEAU = "roseau"
    CHATEAU_DORMANT = "chateau_dormant"


HOURS = tuple(Hour)
DUSK = Hour.LYRE

NAMES = {
    Hour.VAISSEAU: ("Vessel", "Vaisseau", "du "),
    Hour.SIRENE: ("Siren", "Sirène", "de la "),
    Hour.FAUCON: ("Falcon", "Faucon", "du "),
    Hour.COURONNE: ("Crown", "Couronne", "de la "),
    Hour.DRAGON: ("Dragon", "Dragon", "du "),
    Hour.EPEES: ("Swords", "Épées", "des "),
    Hour.LYRE: ("Lyre", "Lyre", "de la "),
    Hour.SERPENT: ("Serpent", "Serpent", "du "),
    Hour.POISSON_ACROBATE: ("Acrobat Fish", "Poisson Acrobate", "du "),
    Hour.ARAIGNEE: ("Spider", "Araignée", "de l'"),
    Hour.ROSEAU: ("Reed", "Roseau", "du "),
    Hour.CHATEAU_DORMANT: ("Sleeping Castle", "Château Dormant", "du "),
}
"""In English, in French, and the French for "of the" before it."""

SHORT_NAMES = {
    Hour.EPEES: ("sword", "épée"),
    Hour.POISSON_ACROBATE: ("fish", "poisson"),
    Hour.CHATEAU_DORMANT: ("castle", "château"),
}

_NIGHTFALL = ("dusk", "nightfall", "night", "crepuscule", "nuit", "soir")
_LEAD = r"(?:l|the)?(?:heure|hour|debut)?(?:ofthe|of|dela|del|des|de|du|the|les|le|la|l)?"
_DRACONIC = re.compile(r"(?<![^\W\d])(h|heures?)\s*draconiques?\b|draconic\s+(?=h)", re.I)
"""The adjective of `6 h draconiques` and `6 draconic hours`, which is how this game prints a duration."""
_TIME = (
    r"(?P<name>\D+?)(?:(?P<minutes>[0-9]{1,3}) ?(?:minutes?|min|mn|m)?(?:[ :]*(?<!\d)(?P<seconds>[0-9]{1,2}) ?s?)?)?"
)


def hour_at(now: int) -> Hour:
    return HOURS[now % kit.DAY // HOUR]


def seconds_to_hour(hour: Hour, now: int) -> int:
    """Return the time until this hour next begins, or 0 if it is under way."""
    if hour_at(now) is hour:
        return 0
    return kit.seconds_until(HOURS.index(hour) * HOUR, now)


def hour_named(text: str) -> Hour | None:
    """`Poisson Acrobate`, `poissonacrobate`, `l'heure de la Lyre`, `Spider`."""
    typed = kit.fold(text)
    for hour in HOURS:
        spellings = [*NAMES[hour][:2], *SHORT_NAMES.get(hour, ()), *(_NIGHTFALL if hour is Hour.LYRE else ())]
        for name in map(kit.fold, spellings):
            if typed.endswith(name) and re.fullmatch(_LEAD, typed.removesuffix(name)):
                return hour
    return None


class DraconicCalendar(kit.Calendar, frozen=True, kw_only=True):
    def date(self, now: int) -> kit.Phrase:
        months, day = divmod(now // kit.DAY, DAYS_IN_MONTH)
        year, month = divmod(months, MONTHS_IN_YEAR)
        code = "clock.date_and_year" if year else "clock.day_of_month"
        return kit.phrase(code, day=day + 1, month=HOURS[month].value, year=year + 1)

    def time(self, now: int) -> kit.Phrase:
        minutes, seconds = divmod(now % HOUR, kit.MINUTE)
        code = "clock.second" if seconds else "clock.minute" if minutes else "clock.hour"
        return kit.phrase(code, hour=hour_at(now).value, minutes=minutes, seconds=seconds)

    def write_time(self, now: int) -> str:
        minutes, seconds = divmod(now % HOUR, kit.MINUTE)
        return hour_at(now).value + (f"+{minutes}min" if now % HOUR else "") + (f"{seconds}s" if seconds else "")

    def read_time(self, text: str) -> int:
        """An hour's name, then the minutes and seconds into it: `Serpent`, `serpent 40`, `serpent+40min12s`."""
        found = re.fullmatch(_TIME, kit.plain_signs(text), re.I)
        hour = hour_named(found["name"]) if found else None
        if found is None or hour is None:
            raise kit.InvalidInput("bad_hour", text=text, choices=[french for _, french, _ in NAMES.values()])
        minutes, seconds = int(found["minutes"] or 0), int(found["seconds"] or 0)
        if minutes * kit.MINUTE >= HOUR or seconds >= kit.MINUTE or found["name"].rstrip().endswith("-"):
            raise kit.InvalidInput("bad_minutes", text=text)
        return HOURS.index(hour) * HOUR + minutes * kit.MINUTE + seconds

    def read_duration(self, text: str) -> int:
        """Read a duration, whose hours may be called draconic: they all are."""
        try:
            return super().read_duration(_DRACONIC.sub(r"\1", text))
        except kit.InvalidInput as error:
            if error.code == "bad_duration":  # quote what was typed
                raise kit.InvalidInput("bad_duration", text=text) from None
            raise


CALENDAR = DraconicCalendar(
    hour=HOUR,
    dawn=0,
    start=0,
    month=DAYS_IN_MONTH * kit.DAY,
    year=MONTHS_IN_YEAR * DAYS_IN_MONTH * kit.DAY,
    dial=tuple(hour.value for hour in HOURS),
    night=(HOURS.index(DUSK) * HOUR, 0),
)
