"""Operators, modals, links between clauses, and the events that verbs describe."""
