"""This module tells draconic time: a day has twelve hours of 120 minutes, and a year twelve months of 28 days."""

import re
from enum import StrEnum

from veilleur import kit

HOUR = 120 * kit.MINUTE
HOURS_IN_DAY = 12
HOURS_IN_NIGHT = 6
DAYS_IN_MONTH = 28
MONTHS_IN_YEAR = 12


class Hour(StrEnum):
    """The hours come in their order from dawn. The months bear the same names."""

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
"""Each hour's name in English, in French, and the French for "of the" before it."""

SHORT_NAMES = {
    Hour.EPEES: ("sword", "épée"),
    Hour.POISSON_ACROBATE: ("fish", "poisson"),
    Hour.CHATEAU_DORMANT: ("castle", "château"),
}

_WORDS_FOR_DUSK = ("dusk", "nightfall", "night", "crepuscule", "nuit", "soir")
_BEFORE_A_NAME = r"(?:l|the)?(?:heure|hour|debut)?(?:ofthe|of|dela|del|des|de|du|the|les|le|la|l)?"
"""What may come before an hour's name once `fold` has dropped the spaces, as in `l'heure de la Lyre`."""
_DRACONIC = re.compile(r"(?<![^\W\d])(h|heures?)\s*draconiques?\b|draconic\s+(?=h)", re.I)
"""The adjective of `6 h draconiques` and `6 draconic hours`, which is how this game prints a duration."""
_TIME = (
    r"(?P<name>\D+?)"
    r"(?:(?P<minutes>[0-9]{1,3}) ?(?:minutes?|min|mn|m)?"
    r"(?:[ :]*(?<!\d)(?P<seconds>[0-9]{1,2}) ?s?)?)?"
)


def hour_at(now: int) -> Hour:
    """Return the hour in which a moment falls."""
    return HOURS[now % kit.DAY // HOUR]


def seconds_to_hour(hour: Hour, now: int) -> int:
    """Return the time until this hour next begins, or 0 if it is under way."""
    if hour_at(now) is hour:
        return 0
    return kit.seconds_until(HOURS.index(hour) * HOUR, now)


def hour_named(text: str) -> Hour | None:
    """Return the hour that a text names, such as `poissonacrobate`, `l'heure de la Lyre` or `Spider`."""
    typed = kit.fold(text)
    for hour in HOURS:
        english, french, _ = NAMES[hour]
        spellings = [english, french, *SHORT_NAMES.get(hour, ())]
        if hour is DUSK:
            spellings += _WORDS_FOR_DUSK
        for name in map(kit.fold, spellings):
            if typed.endswith(name) and re.fullmatch(_BEFORE_A_NAME, typed.removesuffix(name)):
                return hour
    return None


class DraconicCalendar(kit.Calendar, frozen=True, kw_only=True):
    """This calendar shows and reads time by the hours' names."""

    def date(self, now: int) -> kit.Phrase:
        """Word the date. The first year goes without saying."""
        months, day = divmod(now // kit.DAY, DAYS_IN_MONTH)
        year, month = divmod(months, MONTHS_IN_YEAR)
        code = "clock.date_and_year" if year else "clock.day_of_month"
        return kit.phrase(code, day=day + 1, month=HOURS[month].value, year=year + 1)

    def time(self, now: int) -> kit.Phrase:
        """Word the time as the hour's name, with the minutes and seconds into it if there are any."""
        minutes, seconds = divmod(now % HOUR, kit.MINUTE)
        if seconds:
            code = "clock.second"
        elif minutes:
            code = "clock.minute"
        else:
            code = "clock.hour"
        return kit.phrase(code, hour=hour_at(now).value, minutes=minutes, seconds=seconds)

    def write_time(self, now: int) -> str:
        """Write the time of day in a form that `read_time` takes."""
        minutes, seconds = divmod(now % HOUR, kit.MINUTE)
        text = hour_at(now).value
        if minutes or seconds:
            text += f"+{minutes}min"
        if seconds:
            text += f"{seconds}s"
        return text

    def read_time(self, text: str) -> int:
        """Read an hour's name, then the minutes and seconds into it: `Serpent`, `serpent 40`, `serpent+40min12s`."""
        found = re.fullmatch(_TIME, kit.plain_signs(text), re.I)
        hour = hour_named(found["name"]) if found else None
        if found is None or hour is None:
            raise kit.InvalidInput("bad_hour", text=text, choices=[french for _, french, _ in NAMES.values()])
        minutes = int(found["minutes"] or 0)
        seconds = int(found["seconds"] or 0)
        is_negative = found["name"].rstrip().endswith("-")
        if is_negative or minutes * kit.MINUTE >= HOUR or seconds >= kit.MINUTE:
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
