"""The monsters of the SRD, as figures, and the budget of an encounter."""
