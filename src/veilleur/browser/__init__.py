"""The browser edition: the web table's own application, run by Pyodide in a Web Worker, with no server."""
