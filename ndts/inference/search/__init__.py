"""Proof search: a tableau over indexed facts. The kernel uses none of this code."""
