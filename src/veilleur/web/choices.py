"""The advice on the waiting choices of one campaign's pages. It is worked out after the questions have been shown."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from veilleur.base.errors import VeilleurError
from veilleur.base.jobs import Progress
from veilleur.session.session import Session
from veilleur.session.viewer import Viewer
from veilleur.web.jobs import RunBlocking, Work

if TYPE_CHECKING:
    from veilleur.session.advice.choices import Advised, WaitingChoice
    from veilleur.views.choices import SpendingAdvice

_MOST_ADVISED = 8
"""A page's later questions get their advice as the earlier ones are answered."""

AdviceByQuestion = dict[str, "SpendingAdvice | None"]
"""By the id of each question that gets advice: that advice, or None while it is being worked out."""


def _choices_of(session: Session) -> "list[WaitingChoice]":
    with session.reading() as now:
        if not any(question.kind == "spend" for question in session.viewer.questions(now)):
            return []
        from veilleur.session.advice.choices import waiting_choices  # most games never ask what to spend

        return waiting_choices(session)[:_MOST_ADVISED]


class SpendingBoard:
    """Keeps each page's advice with what it rests on, so that it is never shown for anything else."""

    def __init__(self, run: RunBlocking) -> None:
        self._run = run
        self._kept: dict[tuple[Viewer, str], list[tuple[tuple[object, ...], Advised]]] = {}

    def advice_for(self, session: Session) -> AdviceByQuestion:
        """Return what a page shows now."""
        found = {choice.question.id: self._find(session, choice) for choice in _choices_of(session)}
        return {question: advised.advice if advised else None for question, advised in found.items()}

    def _find(self, session: Session, choice: "WaitingChoice") -> "Advised | None":
        kept = self._kept.get((session.viewer, session.lang), [])
        return next((advised for basis, advised in kept if basis == choice.basis), None)

    async def work_out(self, sessions: Iterable[Session], on_arrival: Callable[[], None]) -> None:
        """Work out the advice that these pages lack: each one's first question, then each one's second, and so on.

        All have a first look before any has its final advice.
        """
        waiting = []
        for session in sessions:
            try:
                choices = await self._run(_choices_of, session)
            except VeilleurError:  # their character has left the party
                continue
            key, bases = (session.viewer, session.lang), [choice.basis for choice in choices]
            self._kept[key] = [each for each in self._kept.get(key, []) if each[0] in bases]
            waiting += [(rank, session, choice) for rank, choice in enumerate(choices)]
        waiting.sort(key=lambda each: each[0])
        for _, session, choice in waiting * 2:
            known = self._find(session, choice)
            if known is None or not known.is_final:
                advised = await _advice_on(session, choice, is_first_look=known is None)
                key = session.viewer, session.lang
                others = [each for each in self._kept[key] if each[0] != choice.basis]
                self._kept[key] = [*others, (choice.basis, advised)]
                on_arrival()


async def _advice_on(session: Session, choice: "WaitingChoice", *, is_first_look: bool) -> "Advised":
    from veilleur.session.advice.choices import Advised, advice_on, failed_advice, first_advice_on

    def ask(progress: Progress) -> Advised:
        if is_first_look:
            return first_advice_on(session, choice, progress)
        return Advised(advice_on(session, choice, progress), is_final=True)

    try:
        with Work(session.runner, ask) as work:
            return await work.result()
    except VeilleurError:
        return Advised(failed_advice(session, choice), is_final=True)
