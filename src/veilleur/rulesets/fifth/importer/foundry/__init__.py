"""The actors of Foundry VTT's `dnd5e` system, which saves what was chosen and works the totals out on opening.

An `actor` has its `formulas` and its `effects` applied again. From it the `reader` takes the `hit_points`, the `armor`
class, the `defences` and the `counters`. Its items' `activities` and `descriptions` make its `block`; `old_items` are
first put into today's layout.
"""
