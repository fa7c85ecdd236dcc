"""A character's own player feels what a secret does to their pools. The other players see none of it."""

from collections import defaultdict

from msgspec.structs import replace

from veilleur import kit
from veilleur.rulesets.simple.character import Character, State
from veilleur.rulesets.simple.options import Options


def _figures(character: Character) -> dict[str, int]:
    missing = {f"missing {pool.name}": pool.missing for pool in character.pools}
    return missing | {f"most {pool.name}": pool.most for pool in character.pools}


def with_unseen_renamed(character: Character, options: Options) -> Character:
    """Return the character with what is unseen under the latest names of the pools."""
    if character.unseen is None:
        return character
    amounts = []
    for key, amount in character.unseen.amounts:
        figure, _, name = key.partition(" ")
        amounts.append((f"{figure} {options.names.latest(name) or name}", amount))
    return replace(character, unseen=replace(character.unseen, amounts=tuple(amounts)))


class Secrets(kit.Secrets[Character, kit.Nothing]):
    """A fall cannot be hidden."""

    def others_view(self, character: Character) -> Character:
        known = self.player_view(character)
        if character.unseen is None:
            return known
        seen = kit.figures_as_seen(_figures(character), character.unseen)
        pools = []
        for pool in known.pools:
            most = seen[f"most {pool.name}"]
            least = min(pool.left, 1) if pool.is_first else 0
            left = max(least, min(most - seen[f"missing {pool.name}"], most))
            if most > 0:  # otherwise the whole pool was given in secret
                pools.append(replace(pool, left=left, most=most))
        return replace(known, pools=tuple(pools))

    def with_unseen_noted(self, before: Character, after: Character, *, secret: bool) -> Character:
        if after.unseen is None and not secret:
            return after
        has_fallen = before.state is not State.UP or after.state is not State.UP
        plain_to_see = [f"missing {after.first.name}"] if has_fallen and after.first else []
        figures = defaultdict(int, _figures(before)), _figures(after)
        return replace(after, unseen=kit.unseen_after(after.unseen, *figures, secret=secret, plain_to_see=plain_to_see))
