"""The steps of `make_monsters.py`."""
