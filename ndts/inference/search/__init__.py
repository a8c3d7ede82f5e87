"""Proof search: a tableau over a database of facts. The kernel checks whatever it finds.

Read `strategy`, `tableau` and `context` first. These words are used throughout:

- A *block* is a type with each Σ opened into variables, atoms and other parts (`inference.blocks`).
- A *pattern* is a block that is compiled into a query of the database.
- A *step* is a proof of a block. The *ledger* names its parts, and writes out only those in use.
- A *rule* is a Π type that is assumed. Its *frontier* is the variables that tell instances apart.
- An individual's *generation* is the length of the chain of rules that invented it.
- A *guess* is an assumption from a source of knowledge other than the user's premises and axioms.
- A *demand* is a rule that adds the terms which another rule's conditions need.
"""
