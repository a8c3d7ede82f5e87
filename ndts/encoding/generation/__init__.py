"""Formulas and sentences as the inputs and outputs of the generators."""
