"""What the players do not know: secret watches, a coming doze, the astral numbers."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.reve.body import Body, Grade, Wound
from veilleur.rulesets.reve.character import Character, World, with_body, with_watch
from veilleur.rulesets.reve.sleep import as_awake
from veilleur.rulesets.reve.unseen import figures_as_seen, with_unseen_noted


class Secrets(kit.Secrets[Character, World]):
    """The kit hides a secret roster or ailment. A secret watch needs more, since its traces outlast it."""

    def player_view(self, character: Character) -> Character:
        """Return the character without a secret roster or watch. A secret dozer seems to be awake."""
        character = super().player_view(character)
        if character.watch and character.watch.coming_doze:
            character = with_watch(character, coming_doze=character.watch.coming_doze.as_known())
        if not character.secret_watch:
            return character
        if character.is_dozing:
            character = as_awake(character)
        character = replace(character, watch=None, on_a_roll=0, in_latest_watch=False, secret_watch=False)
        return replace(character, dozed=False, dozed_at=None, doze_untimed=False, doze_over=False)

    def others_view(self, character: Character) -> Character:
        """Return the character as if no secret had touched their points, wounds or fatigue. Who is up stays up."""
        known = self.player_view(character)
        if character.unseen is None or character.dead:
            return known
        seen = figures_as_seen(character)
        known = replace(known, fatigue=max(0, min(seen["fatigue"], known.boxes)))
        if known.max_life is None or known.unconscious:
            return known
        life, endurance = known.max_life - seen["missing_life"], known.endurance - seen["missing_endurance"]
        wounds = tuple(_wounds_as_seen(known.current_body, seen))
        blood_loss = known.current_body.blood_loss if any(wound.bleeding for wound in wounds) else None
        return with_body(known, life=max(1, life), endurance=max(1, endurance), wounds=wounds, blood_loss=blood_loss)

    def with_unseen_noted(self, before: Character, after: Character, *, secret: bool) -> Character:
        return with_unseen_noted(before, after, secret=secret)

    def reveal(self, character: Character) -> Character:
        """Make all that is secret of a character public, their watch and their doze too."""
        if character.watch and character.watch.coming_doze:
            character = with_watch(character, coming_doze=character.watch.coming_doze.revealed())
        return replace(super().reveal(character), secret_watch=False)

    def player_view_of_world(self, world: World) -> World:
        """Return an empty world, since the astral numbers that it holds are secret."""
        return World()


def _wounds_as_seen(body: Body, seen: Mapping[str, int]) -> Iterator[Wound]:
    """Yield as many wounds of each grade as the others believe there are, with as many that bleed."""
    for grade in Grade:
        true = [wound for wound in body.wounds if wound.grade is grade]
        for index in range(seen[f"wounds_{grade}"]):
            wound = true[index] if index < len(true) else Wound(grade=grade)
            bleeding = index < seen[f"bleeding_{grade}"]
            yield replace(wound, bleeding=bleeding, surgery=wound.surgery if bleeding else None)
