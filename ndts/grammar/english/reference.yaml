# Number, focus, presupposition, anaphora and ellipsis; docs/reference.md describes them.
templates:
  plural-noun: {category: N, meaning: λx.WORD(x) × Plural(x)}
  stripped-adjunct:
    category: 'S[dcl]\((S\NP)\(S\NP))'
    meaning: λM.λk.(x:entity) × M(λy.λc.(e:event) × Gap(e) × c(e))(x)(k)

conventions:
  ccg2lambda:
    formula:
      Plural: λx.⊤
      Partial: λx.⊤
