"""What `veilleur` makes public. It is a thin adapter on `veilleur.session`."""
