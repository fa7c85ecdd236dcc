"""Long work, such as odds, goes to a runner, so that nothing beneath the front ends needs a thread or a process."""

from collections.abc import Callable, Generator, Iterable
from typing import TypeVar

T = TypeVar("T")

Progress = Callable[[float], None]
"""Is called now and then with the share done, from 0 to 1. Raise from it to cancel the work."""


def ignore_progress(share: float) -> None:
    """Take a report of progress and do nothing with it."""


class JobRunner:
    """Runs each job at once, in the caller's thread. `veilleur.processes` has the runners that use other processes.

    A job is a `functools.partial` of a module's function, so that it can be pickled. It is called with a `Progress`,
    and with the runner to use for any jobs of its own.
    """

    cores = 1
    """How many jobs `run_each` runs at once."""

    def run(self, job: "Callable[[Progress, JobRunner], T]", progress: Progress | None = None) -> T:
        """Return the job's result, or raise what it raises."""
        return job(progress or ignore_progress, self)

    def run_each(
        self, jobs: "Iterable[Callable[[Progress, JobRunner], T]]", still_wanted: Callable[[], None]
    ) -> Generator[T, None, None]:
        """Yield the results of many small jobs, in any order. `still_wanted` is called meanwhile, and may raise."""
        for job in jobs:
            still_wanted()
            yield job(ignore_progress, self)

    def close(self) -> None:
        """End whatever the runner has started. The jobs that are running fail."""
