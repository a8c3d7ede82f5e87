"""Sentences and formulas as the inputs and outputs of the parsers."""
