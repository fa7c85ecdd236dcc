"""The browser edition's table without a browser: its requests are handed to it as its worker would."""

import asyncio
import json
from contextlib import asynccontextmanager
from types import SimpleNamespace

from veilleur.browser.table import BrowserTable
from veilleur.views.html import environment

SITE = "https://example.org/jeux%20de%20r%C3%B4le/veilleur"
_PATIENCE_SECONDS = 20


class Reply:
    def __init__(self):
        self.status, self.headers, self.body = None, {}, b""
        self.chunks, self.has_left = asyncio.Queue(), asyncio.Event()

    def start(self, status, headers):
        self.status, self.headers = status, json.loads(headers)

    def write(self, chunk):
        self.body += chunk
        self.chunks.put_nowait(chunk)

    def left(self):
        return self.has_left.wait()

    @property
    def text(self):
        return self.body.decode()

    def json(self):
        return json.loads(self.text)

    async def next(self, event):
        """Return the data of a stream's next event of this name."""
        while True:
            lines = (await asyncio.wait_for(self.chunks.get(), _PATIENCE_SECONDS)).decode().split("\r\n")
            if lines[0] == f"event: {event}":
                return json.loads(lines[1].removeprefix("data: "))


class _IdleWorkers:
    def submit(self, _):
        return SimpleNamespace(share=0, result=asyncio.Future(), cancel=lambda: None)


class TableInPython:
    """A second one on the same data folder stands for a reload, or for another tab that takes over."""

    def __init__(self):
        loader = environment().loader
        self._table = BrowserTable(f"{SITE.removeprefix('https://example.org')}/table", "en", "", _IdleWorkers())
        environment().loader = loader  # nothing is compiled here

    def close(self):
        self._table._state.registry.close()

    def _respond(self, method, path, body, headers, reply):
        data = body if isinstance(body, bytes) else json.dumps(body or {}).encode()
        sent = SimpleNamespace(to_bytes=lambda: data)
        return self._table.respond(method, f"{SITE}/table/{path}", json.dumps(headers or {}), sent, reply)

    async def send(self, method, path, body=None, headers=None):
        reply = Reply()
        await asyncio.wait_for(self._respond(method, path, body, headers, reply), _PATIENCE_SECONDS)
        return reply

    async def ask(self, method, path, body=None):
        """Return the JSON of a request of the GM's, which must succeed."""
        reply = await self.send(method, path, body)
        assert reply.status == 200, reply.text
        return reply.json()

    @asynccontextmanager
    async def stream(self, path, headers=None):
        reply = Reply()
        running = asyncio.create_task(self._respond("GET", path, None, headers, reply))
        try:
            yield reply
        finally:
            reply.has_left.set()
            await running

    async def orders(self):
        """Return what a script that starts now is told of the door."""
        async with self.stream("door") as stream:
            return await stream.next("door")
