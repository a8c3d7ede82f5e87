"""Noun phrases: partitives, groups, attributes and the scope of modifiers."""
