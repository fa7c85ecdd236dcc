"""A stat block as the GM reads it: its layout, and the dice in it."""
