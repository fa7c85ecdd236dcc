"""Write the fifth edition's `monsters.json` from SRD 5.2.1, and list where its English and French figures differ.

The folder holds `monsters_en.jsonl`, `monsters_fr.jsonl` and `names.csv`, as Noirchicot/fh-srd extracts them from the
official documents. Only figures and names are kept. Where the two documents differ, the English one is followed.
"""

import argparse
import json
from pathlib import Path

from monsters.figures import read_monster
from monsters.french import disagreements
from monsters.names import french_power_names
from monsters.source import read_source
from msgspec import to_builtins

from veilleur.rulesets.fifth.bestiary.monsters import Monster

TARGET = Path(__file__).parents[1] / "src/veilleur/rulesets/fifth/bestiary/monsters.json"


def written(monster: Monster) -> str:
    """Return a monster as JSON: a line for its figures, and a line for each of its powers."""
    figures = to_builtins(monster)
    powers = ",".join(f"\n  {json.dumps(power, ensure_ascii=False)}" for power in figures.pop("powers", ()))
    return f'{json.dumps(figures, ensure_ascii=False)[:-1]}, "powers": [{powers}]}}'


def main() -> None:
    """Write the file."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--to", type=Path, default=TARGET)
    arguments = parser.parse_args()
    source = read_source(arguments.folder)
    monsters = []
    for pair, twins in zip(source.pairs, french_power_names(source.pairs), strict=True):
        monsters.append(read_monster(pair, twins, source.spells))
        for difference in disagreements(pair, twins, monsters[-1]):
            print(f"{pair.english.name}: {difference}")
    arguments.to.write_text("[\n" + ",\n".join(map(written, monsters)) + "\n]\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main()
