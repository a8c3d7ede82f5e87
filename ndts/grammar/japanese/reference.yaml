# Number, focus, presupposition, anaphora and ellipsis; docs/reference.md describes them.
templates:
  plural: {category: N\N, meaning: λN.λx.N(x) × Plural(x)}

classes:
  plural suffixes: たち 達 ら ども
