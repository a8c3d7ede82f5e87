"""Combinatory categorial grammar: categories, rules, the chart and the composer. No language."""
