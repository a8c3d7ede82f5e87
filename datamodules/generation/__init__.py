"""Formulas with their sentences, split for training a generator."""
