"""What must hold of any game's secrets."""

from contextlib import suppress
from random import Random
from typing import ClassVar

from veilleur.api.campaign import Campaign
from veilleur.base.errors import VeilleurError
from veilleur.game.actions import AnyParty
from veilleur.model.party import Character
from veilleur.testing.evenings import Evenings, Steps, exported, party_of


class SecrecyChecks(Evenings):
    """The part of the suite that is about secrets."""

    plain_to_see: ClassVar[frozenset[str]] = frozenset()
    """The codes of the dues that a player is shown even when a secret action started them: dying, or a rest's end."""

    def _dues_known(self, character: Character, party: AnyParty) -> set[str]:
        known = self.rules.secrets.player_view(character)
        if known.dead:
            return set()
        return {due.code for due in self.rules.due(known, party.options) if not due.secret}

    def test_what_a_secret_action_starts_is_hidden_from_its_player(self) -> None:
        actions = {action.name for action in self.rules.actions}

        def check(steps: Steps, seed: int) -> None:
            party = self.last_party(steps[: len(steps) // 2], seed)
            for step in (step for step in steps if step["action"] in actions):
                with suppress(VeilleurError):
                    played = self.play(party, step | {"secret": True}, Random(seed))
                    assert not any(event.is_public for event in played.events)
                    if played.party.elapsed != party.elapsed:  # time itself brings things, and is no secret
                        continue
                    for before, after in zip(party.characters, played.party.characters, strict=True):
                        shown = self._dues_known(after, party) - self._dues_known(before, party)
                        assert shown <= self.plain_to_see, f"the player is shown {shown} after the secret {step}"

        self.for_any_evening(check)

    def test_the_players_view_takes_away_every_secret_and_nothing_else(self) -> None:
        rules = self.rules

        def check(steps: Steps, seed: int) -> None:
            for party, _ in self.evening(steps, seed):
                for character in party.characters:
                    known, revealed = rules.secrets.player_view(character), rules.secrets.reveal(character)
                    assert rules.secrets.player_view(known) == known
                    assert rules.secrets.player_view(revealed) == revealed
                    assert rules.status(revealed, party.options) == rules.status(character, party.options)
                    # A player's odds are worked out on the known character.
                    assert known.dead or not any(due.secret for due in rules.due(known, party.options))

        self.for_any_evening(check)

    def test_a_secret_stays_one_through_a_spreadsheet(self) -> None:
        rules = self.rules

        def believed(campaign: Campaign) -> list[dict[str, object]]:
            party = party_of(campaign)
            characters = map(rules.effects.without_effects, party.characters)
            return [rules.values(rules.secrets.player_view(character), party.options) for character in characters]

        def check(steps: Steps, seed: int) -> None:
            campaign, copy = self.campaign(seed), Campaign.create(self.ruleset, lang="en", options=self.options)
            for step in (step for step in steps if step["action"] != "options" and "hidden" not in step):
                with suppress(VeilleurError):
                    if campaign.apply(step).question:
                        campaign.cancel()
            copy.import_text(exported(campaign, "party"))
            assert believed(copy) == believed(campaign)

        self.for_any_evening(check, share=0.5)

    def test_a_hidden_character_is_never_named_to_the_others(self) -> None:
        seen, hidden = self.names[0], self.names[-1]

        def check(steps: Steps, seed: int) -> None:
            campaign = self.campaign(seed)
            campaign.do("hide", hidden)
            for step in (step for step in steps if "hidden" not in step):
                with suppress(VeilleurError):
                    if campaign.apply(step).question:
                        campaign.cancel()
            for other in (campaign.as_player(seen), campaign.as_player(None)):
                assert hidden not in f"{other.command('status').text} {other.log()} {other.status()} {other.next()}"

        self.for_any_evening(check, share=0.5)
