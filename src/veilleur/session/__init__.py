"""The application layer. The command line, the web routes and the Python API are thin adapters on `Session`.

Nothing here needs a thread, a socket or a subprocess: long jobs go through the `JobRunner` that a session is given.
"""
