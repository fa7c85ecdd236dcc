"""What `add` needs in each game, for tests that play the same thing in all of them."""

SHEETS = {
    "anderia": "--level 3 --max-hp 20",
    "d20": "--level 3 --max-hp 20 --con 12",
    "fifth": "--level 3 --max-hp 20",
    "simple": "--max-hp 20",
    "vitality": "--level 3 --max-vitality 20 --con 12",
    "reve": "--endurance 24 --will 11 --vigilance 0 --max-life 12",
    "espri": "--winter 2 --spring 2 --summer 2 --autumn 2 --season winter",
}
