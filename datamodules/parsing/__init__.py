"""Sentences with their formulas, split for training a parser."""
