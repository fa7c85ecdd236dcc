"""The parent's end of one worker process.

Workers are plain subprocesses, which start alike on every system and never import the caller's main module.
"""

import pickle
import subprocess
import sys
from contextlib import suppress
from itertools import count
from queue import SimpleQueue
from threading import Lock, Thread
from typing import Any

Message = tuple[int, str, Any]
"""A job's number, then "progress" and a share, "result" and a value, "error" and an error, or "failed" and None."""

_job_numbers = count(1)


class WorkerProcess:
    """Sends jobs to one worker, and puts each of its replies into the queue that came with the job."""

    def __init__(self, *, background: bool) -> None:
        """A `background` worker runs at low priority, and its faults go to our stderr."""
        command = [sys.executable, "-P", "-m", "veilleur.processes.worker"]
        self._process = subprocess.Popen(
            [*command, "--background"] if background else command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if background else subprocess.DEVNULL,
            creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0) if background else 0,
        )
        self._inboxes: dict[int, SimpleQueue[Message]] = {}
        self._writing = Lock()
        self.has_ended = False
        Thread(target=self._listen, daemon=True).start()

    @property
    def job_count(self) -> int:
        return len(self._inboxes)

    def submit(self, job: object, inbox: SimpleQueue[Message]) -> int:
        """Start a job, and return its number."""
        number, pickled_job = next(_job_numbers), pickle.dumps(job)
        self._inboxes[number] = inbox
        self._send(number, pickled_job)
        if self.has_ended:
            inbox.put((number, "failed", None))
        return number

    def forget(self, number: int) -> None:
        """Cancel a job if it still runs, and drop its replies."""
        self._inboxes.pop(number, None)
        self._send(number, None)

    def close(self) -> None:
        """End the worker, whatever it is doing."""
        self._process.kill()
        self._process.wait()
        assert self._process.stdin is not None
        with self._writing, suppress(OSError):
            self._process.stdin.close()

    def _send(self, number: int, pickled_job: bytes | None) -> None:
        assert self._process.stdin is not None
        with self._writing, suppress(OSError, ValueError):  # `_listen` tells of a worker that has gone
            pickle.dump((number, pickled_job), self._process.stdin)
            self._process.stdin.flush()

    def _listen(self) -> None:
        assert self._process.stdout is not None
        with self._process.stdout as replies, suppress(EOFError, pickle.UnpicklingError):
            while True:
                message: Message = pickle.load(replies)
                inbox = self._inboxes.get(message[0])
                if inbox is not None:
                    inbox.put(message)
        self.has_ended = True
        for number, inbox in list(self._inboxes.items()):
            inbox.put((number, "failed", None))
