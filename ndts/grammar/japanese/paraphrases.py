from ndts.grammar.postulates import Axioms


def paraphrases(premises, hypothesis) -> Axioms:
    yield from ()
