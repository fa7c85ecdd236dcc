"""What must hold, in any game, of what the players see of each other and of their foes."""

import re
from contextlib import suppress
from random import Random

from veilleur.api.campaign import Campaign
from veilleur.base.errors import VeilleurError
from veilleur.engine.looks import look_of
from veilleur.session.viewer import SCREEN
from veilleur.testing.evenings import Evenings, Steps


def _play_all(campaign: Campaign, steps: Steps) -> None:
    for step in steps:
        with suppress(VeilleurError):
            if campaign.apply(step).question:
                campaign.cancel()


class SightChecks(Evenings):
    """The part of the suite that is about plain sight."""

    def test_a_secret_action_changes_nobodys_look_but_by_a_fall(self) -> None:
        rules = self.rules
        actions = {action.name for action in rules.actions}

        def check(steps: Steps, seed: int) -> None:
            party = self.last_party([*steps[: len(steps) // 2], self._making_a_foe], seed)
            for step in (step for step in steps if step["action"] in actions):
                with suppress(VeilleurError):
                    played = self.play(party, step | {"secret": True}, Random(seed))
                    if played.party.elapsed == party.elapsed:  # time itself brings things, and is no secret
                        assert not SCREEN.events(played.events, rules, played.party)
                        for pair in zip(party.characters, played.party.characters, strict=True):
                            before, after = (look_of(rules, each, party.options) for each in pair)
                            assert before == after or before.fallen or after.fallen, f"the secret {step} shows"
                    party = played.party

        self.for_any_evening(check, share=0.2)

    @property
    def _making_a_foe(self) -> dict[str, object]:
        """More can be done in secret to a foe, whose card nobody sees."""
        return {"action": "edit", "who": self.names[-1], "foe": True}

    def test_the_others_are_seen_in_words_and_never_in_figures(self) -> None:
        def check(steps: Steps, seed: int) -> None:
            campaign = self.campaign(seed, lang="fr" if seed % 2 else "en")
            _play_all(campaign, [self._making_a_foe, *(step for step in steps if step["action"] != "roll")])
            screen = campaign.as_player(None)
            view = screen._session.view()
            texts = [line.text.replace(line.who, "") for entry in view.journal for line in entry.lines if line.who]
            texts += [text for card in view.others for text in (card.word, *(tag.label for tag in card.tags))]
            # What stands in quotes is the GM's own text.
            assert not [text for text in texts if re.search(r"\d", re.sub(r"[«“].*[»”]", "", text))]
            assert not any(card.pictures or card.figures or card.counters or card.due for card in view.others)
            for status in screen.status()["characters"].values():
                assert status.keys() == {"state", "foe", "harm", "visible"}

        self.for_any_evening(check, share=0.08)

    def test_what_befalls_a_hidden_character_is_not_told_once_they_are_revealed(self) -> None:
        hidden = self.names[-1]

        def check(steps: Steps, seed: int) -> None:
            campaign = self.campaign(seed)
            campaign.do("hide", hidden)
            _play_all(campaign, [step for step in steps if "hidden" not in step and step["action"] != "reveal"])
            _play_all(campaign, [{"action": "reveal", "who": hidden}])
            assert hidden not in f"{campaign.as_player(self.names[0]).log()} {campaign.as_player(None).log()}"

        self.for_any_evening(check, share=0.08)
