"""Counts, measures and degrees, as inequalities that the kernel checks by computing."""
