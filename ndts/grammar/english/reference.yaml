# Number, focus, presupposition, anaphora and ellipsis; docs/reference.md describes them.
templates:
  plural-noun: {category: N, meaning: λx.WORD(x) × Plural(x)}

conventions:
  ccg2lambda:
    formula:
      Plural: λx.⊤
      Partial: λx.⊤
