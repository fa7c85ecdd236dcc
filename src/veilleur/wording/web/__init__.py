"""The words that only the web table shows, with a file for each of its features."""

from veilleur.base.errors import Words
from veilleur.wording.web import (
    ailments,
    backups,
    bestiary,
    campaigns,
    door,
    exchange,
    fights,
    forms,
    hand,
    instead_of_commands,
    journal,
    odds,
    phone,
    players,
    public_url,
    questions,
    server,
    table,
)

WORDS: Words = {
    **ailments.WORDS,
    **backups.WORDS,
    **bestiary.WORDS,
    **campaigns.WORDS,
    **door.WORDS,
    **exchange.WORDS,
    **fights.WORDS,
    **forms.WORDS,
    **hand.WORDS,
    **journal.WORDS,
    **odds.WORDS,
    **phone.WORDS,
    **players.WORDS,
    **public_url.WORDS,
    **questions.WORDS,
    **server.WORDS,
    **table.WORDS,
    **instead_of_commands.WORDS,
}
