"""The generators, which turn formulas into sentences."""
