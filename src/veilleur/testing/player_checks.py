"""What must hold when players act: they keep to their own sheet, and no reply tells them a secret.

The same requests are made in two campaigns that differ only in what the players do not know.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from random import Random

from veilleur.api.campaign import Campaign
from veilleur.base.errors import VeilleurError
from veilleur.parsing.forms import forms_of
from veilleur.testing.evenings import Evenings, Steps, party_of
from veilleur.views.questions import Outcome

RawStep = Mapping[str, object] | str

_EVENINGS_IN_ONE = 5
"""The worlds are slow to make, so one pair is given the steps of several evenings."""
_HIDDEN = ("Garde 1", "Spectre")
_NOTHING: RawStep = "note nothing"
"""Seeded dice depend on the journal's length, so this is played in one world for each secret step of the other."""
_GUESSES: tuple[RawStep, ...] = (
    *("Piège", "Pieje", "use Piège", "ailment Fièvre", "end-ailment Fièvre", "end-ailment Fiévr"),
    *("effect Rage 1r", "effect Rage", "end-effect Rage", "end-concentration"),
    *("count Gemmes +1", "count Gemmes -1", "count Trésor -1", "count Trésor 3", "count Flèches -2"),
    *(f"effect Gel --who '{who}'" for who in ("Spectre", "Spektre", "Garde", "Garde 1", "Garde 2", "Garde 3")),
    *(f"effect Gel --who '{who}'" for who in ("Garde 1-3", "Sp*", "foes", "all", "Embuscade")),
    *("next-turn", "next-turn", "next-turn", "own-initiative 30", "own-initiative 2", "roll 1d20"),
)


def _reply(player: Campaign, request: RawStep) -> Outcome | tuple[str, str, str]:
    try:
        return player.apply(request)
    except VeilleurError as error:
        return type(error).__name__, error.code, str(error)


def _without_secret(step: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in step.items() if key != "secret"}


class PlayerChecks(Evenings):
    """The part of the suite that is about what players do."""

    def _table(self, seed: int) -> Campaign:
        campaign = self.campaign(seed)
        campaign.configure(players_act="own")
        return campaign

    def _two_worlds(self, seed: int) -> tuple[Campaign, Campaign]:
        """Return a campaign with no secret, and one that looks the same to the first character's player."""
        plain, secret, own = self._table(seed), self._table(seed), self.names[0]

        def foes(sheet: Mapping[str, object], *names: str) -> list[dict[str, object]]:
            hidden = {"hidden": True, "group": "Embuscade"}
            is_secret = sheet is self.sheets[0]
            return [{**sheet, "name": n, "foe": True, **(hidden if is_secret and n in _HIDDEN else {})} for n in names]

        plain.do("add_all", characters=foes(self.sheets[-1], "Garde 1", "Garde 2"))
        secret.do("add_all", characters=foes(self.sheets[0], "Garde 1", "Garde 2", "Garde 3", "Spectre"))
        for world in (plain, secret):
            world.do("count", own, name="Flèches", to=3)
        beats = {"each": [{"action": "count", "name": "Venin", "by": 1}], "at": "turn_end"}
        secrets: list[RawStep] = [
            {"action": "count", "who": own, "name": "Flèches", "by": -2, "secret": True},
            {"action": "count", "who": own, "name": "gemmes", "to": 5, "secret": True},
            {"action": "count", "name": "Trésor", "to": 5, "secret": True},
            {"action": "count", "name": "rations", "to": 1, "secret": True},
            {"action": "effect", "who": [own, "Garde 2"], "name": "Rage", "secret": True, **beats},
            {"action": "define", "name": "Piège", "step": {"action": "effect", "name": "Filet"}},
            {"action": "define_ailment", "name": "Fièvre", "kind": "condition", "lasts": "3d"},
            {"action": "ailment", "who": own, "name": "Fièvre", "secret": True},
        ]
        for step in secrets:
            secret.apply(step)
            plain.apply(_NOTHING)
        if seed % 3:
            heroes = {name: 20 - rank for rank, name in enumerate(self.names)}
            plain.do("start_fight", initiative=heroes | {"Garde 1": 10, "Garde 2": 5})
            hidden = dict(zip(_HIDDEN, Random(seed).sample((25, 20, 12, 1), 2), strict=True))
            secret.do("start_fight", initiative=heroes | {"Garde 2": 10, "Garde 3": 5} | hidden)
        return plain, secret

    def _pass_to_a_hero(self, worlds: tuple[Campaign, Campaign]) -> None:
        """Be the GM, who plays the turns of all but the first character, and keep the two journals as long."""
        for world in worlds:
            while (fight := party_of(world).scene.fight) and fight.turn_name != self.names[0]:
                world.do("next_turn")
        lengths = [world._session.service.snapshot().head for world in worlds]
        for world, length in zip(worlds, lengths, strict=True):
            for _ in range(max(lengths) - length):
                world.apply(_NOTHING)

    def test_a_player_gets_the_same_replies_whatever_the_secrets(self) -> None:
        own, evenings = self.names[0], list[Steps]()
        self.for_any_evening(lambda steps, seed: evenings.append(steps), share=0.08)
        for seed, first in enumerate(range(0, len(evenings), _EVENINGS_IN_ONE), 1):
            random, requests = Random(seed), list(_GUESSES)
            for steps in evenings[first : first + _EVENINGS_IN_ONE]:
                for step in map(_without_secret, steps):
                    requests.append(step | {"who": random.choice((own, own, "Garde 2"))} if "who" in step else step)
            random.shuffle(requests)
            self._check_same_replies(requests, seed)

    def _check_same_replies(self, requests: Sequence[RawStep], seed: int) -> None:
        worlds = self._two_worlds(seed)
        players = [world.as_player(self.names[0]) for world in worlds]
        for request in requests:
            self._pass_to_a_hero(worlds)
            if party_of(worlds[0]).characters[0].dead:
                return
            plain, secret = (_reply(each, request) for each in players)
            assert plain == secret, request
            assert players[0].proposals == players[1].proposals, request
            assert players[0].status()["world"] == players[1].status()["world"], request
            for world in worlds:
                if world.question:
                    world.cancel()
                for proposal in world.proposals:
                    world.decline(proposal.id)

    def test_no_refusal_rests_on_a_secret_of_the_game(self) -> None:
        own, actions = self.names[0], {action.name for action in self.rules.actions}

        def check(steps: Steps, seed: int) -> None:
            mine = [step | {"who": own} for step in steps if step["action"] in actions and "who" in step]
            plain, secret = self._table(seed), self._table(seed)
            for step in mine:
                with suppress(VeilleurError):
                    secret.apply(step | {"secret": True})
                    seems = self.rules.as_players_know(party_of(secret).characters[0])
                    if secret.question or seems != party_of(plain).characters[0]:
                        secret.undo()
            for step in map(_without_secret, mine):
                replies = [_reply(each.as_player(own), step) for each in (plain, secret)]
                first, second = (None if isinstance(reply, Outcome) else reply for reply in replies)
                assert first == second, step
                for world, reply in zip((plain, secret), replies, strict=True):
                    if world.proposals:
                        world.decline()
                    elif isinstance(reply, Outcome):
                        world.undo()

        self.for_any_evening(check, share=0.08)

    def test_a_player_changes_no_other_sheet_and_never_moves_the_clock(self) -> None:
        own, forms = self.names[0], forms_of(self.rules)

        def check(steps: Steps, seed: int) -> None:
            campaign = self._table(seed)
            player = campaign.as_player(own)
            for step in (*steps, *map(_without_secret, steps)):
                before = party_of(campaign)
                reply = _reply(player, step)
                after, action = party_of(campaign), forms[str(step["action"])].action
                assert (after.elapsed, after.options) == (before.elapsed, before.options), step
                assert after.characters[1:] == before.characters[1:], step
                if action is None or action.pencil is None or "secret" in step:
                    assert after == before, step
                if isinstance(reply, Outcome) and reply.kind == "proposed":
                    assert after == before and campaign.proposals[0].sentence == reply.action
                    player.decline()
                elif campaign.question:
                    campaign.cancel()

        self.for_any_evening(check, share=0.08)
