"""Serves a built site over HTTPS, for `small_internet.py`, which runs this in its hub's namespace."""

import ssl
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

SUB_PATH = "/jeux%20de%20r%C3%B4le/veilleur"


class _Files(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def translate_path(self, path):
        return super().translate_path(path.removeprefix(SUB_PATH)) if path.startswith(SUB_PATH) else ""

    def log_message(self, *_):
        pass


class _Host(ThreadingHTTPServer):
    request_queue_size = 64

    def server_bind(self):
        self.socket.bind(self.server_address)  # the inherited one would ask DNS for the address's name

    def handle_error(self, *_):
        """Browsers close, and links are cut, in mid-request."""


if __name__ == "__main__":
    folder, address, port, certificate, key = sys.argv[1:]
    secure = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    secure.load_cert_chain(certificate, key)
    host = _Host((address, int(port)), partial(_Files, directory=folder))
    host.socket = secure.wrap_socket(host.socket, server_side=True, do_handshake_on_connect=False)
    host.serve_forever()
