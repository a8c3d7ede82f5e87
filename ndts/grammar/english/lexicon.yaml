# The English lexicon. docs/grammar.md explains how to edit it.
#
# Categories have the types that they have in the Japanese lexicon. The features of S are dcl
# (finite), b (bare), to, ng, pt (perfect), pss (passive), adj (any predicate after `be`), em
# (after `that`) and frg (a fragment). A plain S stands for any of them.
# The parser takes the reading whose costs sum to least; a tag's cost is its negative log probability.
format: 2

templates:
  # Nouns and their modifiers
  noun: {category: N, meaning: λx.WORD(x)}
  anything: {category: N, meaning: λx.⊤}
  somebody: {category: N, meaning: λx.somebody(x)}
  compound: {category: N/N, meaning: "λN.λx.N(x) × nn(x,WORD)", cost: 0.2}
  plural-compound: {category: N/N, meaning: "λN.λx.N(x) × nn(x,WORD)", cost: 2}
  numeral: {category: N/N, meaning: λN.λx.N(x) × WORD(x)}
  numeral-alone: {category: N, meaning: λx.WORD(x), cost: 1.5}
  number: {category: "NP[number]", meaning: WORD}
  partitive: {category: (N\N)/N, meaning: "λM.λN.λx.N(x) × (y:entity) × M(y) × of(x,y)", cost: -0.1}
  either-noun: {category: (N\N)/N, meaning: λM.λN.λx.N(x) + M(x), cost: -1}
  adjective: {category: "N[adj]", meaning: λx.WORD(x)}
  adjective-alone: {category: N, meaning: λx.WORD(x), cost: 4}
  privative: {category: N/N, meaning: λN.λx.not_truly(N(x)) × WORD(x), cost: -1}
  noncommittal: {category: N/N, meaning: λN.λx.so_called(N(x)) × WORD(x), cost: -1}
  participle: {category: N/N, meaning: λN.λx.N(x) × WORD(x), cost: 1}
  degree: {category: "N[adj]/N[adj]", meaning: λA.λx.A(x) × WORD(x)}
  attributive: {category: '(N/N)\N[adj]', meaning: λA.λN.λx.N(x) × A(x)}
  of: {category: (N\N)/QP, meaning: "λQ.λN.λx.N(x) × Q(λy.of(x,y))"}
  adjective-of: {category: '(N[adj]\N[adj])/QP', meaning: "λQ.λA.λx.A(x) × Q(λy.WORD(x,y))", cost: 1}
  subject-relative: {category: '(N\N)/(S[dcl]\NP)', meaning: λV.λN.λx.N(x) × V(x)(λe.⊤)}
  object-relative: {category: '(N\N)/(S[dcl]/NP)', meaning: λV.λN.λx.N(x) × V(x)(λe.⊤)}
  adjunct-relative: {category: '(N\N)/S[dcl]', meaning: "λS.λN.λx.N(x) × S(λe.WORD(e,x))"}
  whose:
    category: '((N\N)/(S[dcl]\NP))/N'
    meaning: λM.λV.λN.λx.N(x) × (y:entity) × M(y) × poss(y,x) × V(y)(λe.⊤)
  reduced-relative: {category: '(N\N)\(S[adj]\NP)', meaning: λV.λN.λx.N(x) × V(x)(λe.⊤), cost: 0.3}
  contact-relative: {category: '(N\N)\(S[dcl]/NP)', meaning: λV.λN.λx.N(x) × V(x)(λe.⊤), cost: 3}
  infinitival-relative:
    category: '(N\N)\(S[to]\NP)'
    meaning: λV.λN.λx.N(x) × for_doing(x,(y:entity) × V(y)(λe.⊤))
    cost: 3
  free-subject-relative: {category: 'QP/(S[dcl]\NP)', meaning: &what "λV.λP.(x:entity) × V(x)(λe.⊤) × P(x)"}
  free-object-relative: {category: 'QP/(S[dcl]/NP)', meaning: *what}
  how-to:
    category: 'QP/(S[to]\NP)'
    meaning: λV.λP.(x:entity) × WORD(x,(y:entity) × V(y)(λe.⊤)) × P(x)

  # Comparison
  comparative: {category: "N[adj]/QP[than]", meaning: "λQ.λx.Q(λy.WORD(x,y))", cost: -1}
  comparative-of-noun: {category: "(N/QP[than])/N", meaning: "λN.λQ.λx.N(x) × Q(λy.N(y) × WORD(x,y))", cost: -1}
  comparative-adverb:
    category: '((S\NP)\(S\NP))/QP[than]'
    meaning: λQ.λV.λx.λk.V(x)(k) × Q(λy.more(x,y,λz.V(z)(λe.WORD(e))))
    cost: -0.5
  more: {category: "(N[adj]/QP[than])/N[adj]", meaning: "λA.λQ.λx.Q(λy.more(x,y,λz.A(z)))", cost: -1}
  less: {category: "(N[adj]/QP[than])/N[adj]", meaning: "λA.λQ.λx.Q(λy.more(y,x,λz.A(z)))", cost: -1}
  equative: {category: "(N[adj]/QP[as])/N[adj]", meaning: "λA.λQ.λx.Q(λy.as_much(x,y,λz.A(z)))", cost: -1}
  than: {category: "QP[than]/QP", meaning: λQ.Q}
  than-any: {category: "QP[than]/N", meaning: &all "λN.λP.(x:entity) → N(x) → P(x)", cost: -0.5}
  than-verb: {category: 'QP[than]\QP[than]', meaning: λQ.Q, cost: -1}
  than-noun: {category: "QP[rivals]/N", meaning: *all, cost: 0.4}
  than-clause: {category: "QP[gap]/(S[dcl]/NP)", meaning: "λV.λP.(x:entity) → V(x)(λe.⊤) → P(x)", cost: -1}
  as: {category: "QP[as]/QP", meaning: λQ.Q}
  as-verb: {category: 'QP[as]\QP[as]', meaning: λQ.Q, cost: -1}
  more-than-noun:
    category: (QP/QP[rivals])/N
    meaning: λN.λQ.λP.(x:entity) × N(x) × P(x) × Q(λy.P(y) → outnumber(x,y))
    cost: -2
  more-than-clause:
    category: (QP/QP[gap])/N
    meaning: λN.λQ.λP.(x:entity) × N(x) × P(x) × Q(λy.N(y) → outnumber(x,y))
    cost: -2
  more-than-subject:
    category: '(((S[dcl]\NP)\((S[dcl]\NP)/NP))/QP[than])/N'
    meaning: >-
      λN.λQ.λV.λx.λk.(y:entity) × N(y) × V(y)(x)(k)
      × Q(λz.(w:entity) → N(w) → V(w)(z)(k) → outnumber(y,w))
    cost: -2
  fewer-than-subject:
    category: '(((S[dcl]\NP)\((S[dcl]\NP)/NP))/QP[than])/N'
    meaning: >-
      λN.λQ.λV.λx.λk.Q(λz.(w:entity) × N(w) × V(w)(z)(k)
      × ((y:entity) → N(y) → V(y)(x)(k) → outnumber(w,y)))
    cost: -2

  # Noun phrases
  some: {category: QP/N, meaning: "λN.λP.(x:entity) × N(x) × P(x)"}
  bare: {category: QP\N, meaning: "λN.λP.(x:entity) × N(x) × P(x)", cost: 0.6}
  the: {category: QP/N, meaning: "λN.λP.(x:entity) × x = π1(@((y:entity) × N(y))) × P(x)"}
  every: {category: QP/N, meaning: *all}
  most: {category: QP/N, meaning: "λN.λP.(x:entity) × N(x) × most(x,λy.N(y)) × P(x)", cost: -0.5}
  few: {category: QP/N, meaning: "λN.λP.¬((x:entity) × N(x) × many(x) × P(x))", cost: -0.5}
  at-least:
    category: (QP/N)/NP[number]
    meaning: λn.λN.λP.(x:entity) × N(x) × WORD(x,n) × P(x)
    cost: -1
  at-most:
    category: (QP/N)/NP[number]
    meaning: λn.λN.λP.¬((x:entity) × N(x) × WORD(x,n) × P(x))
    cost: -1
  exactly:
    category: (QP/N)/NP[number]
    meaning: >-
      λn.λN.λP.((x:entity) × N(x) × at_least(x,n) × P(x))
      × ¬((x:entity) × N(x) × more_than(x,n) × P(x))
    cost: -1
  no: {category: QP/N, meaning: "λN.λP.¬((x:entity) × N(x) × P(x))"}
  everyone: {category: QP, meaning: "λP.(x:entity) → WORD(x) → P(x)"}
  everyone-who: {category: QP/(N\N), meaning: "λM.λP.(x:entity) → M(λy.WORD(y))(x) → P(x)"}
  nobody: {category: QP, meaning: "λP.¬((x:entity) × WORD(x) × P(x))"}
  nobody-who: {category: QP/(N\N), meaning: "λM.λP.¬((x:entity) × M(λy.WORD(y))(x) × P(x))"}
  correlative: {category: QP/QP, meaning: λQ.Q, cost: -1}
  neither-nor: {category: QP/QP, meaning: λQ.λP.¬Q(P), cost: -1}
  the-name: {category: QP/QP, meaning: λQ.Q, cost: -2}
  not-quantifier: {category: QP/QP, meaning: λQ.λP.¬Q(P), cost: 2}
  only: {category: QP/QP, meaning: "λQ.λP.Q(P) × ((y:entity) → P(y) → Q(λx.x = y))", cost: 1}
  name: {category: QP, meaning: λP.P(WORD), cost: 0.3}
  pronoun: {category: QP, meaning: "λP.P(π1(@((x:entity) × WORD(x))))"}
  nonrestrictive: {category: (QP\QP)\(N\N), meaning: λM.λQ.λP.Q(λx.M(λy.⊤)(x) × P(x)), cost: 2.5}
  possessive-pronoun:
    category: QP/N
    meaning: >-
      λN.λP.(x:entity) × x = π1(@((y:entity) × belongs(y,π1(@((z:entity) × WORD(z)))) × N(y)))
      × P(x)
  possessive:
    category: (QP/N)\QP
    meaning: λQ.λN.λP.(x:entity) × x = π1(@((y:entity) × N(y) × Q(λz.poss(y,z)))) × P(x)
  floated-all:
    category: '(S[dcl]\QP)/(S[dcl]\NP)'
    meaning: &floated λV.λQ.λk.Q(λx.V(x)(k)) × ((y:entity) → Q(λx.x = y) → V(y)(k))
    cost: -2
  be-all: {category: '(S[dcl]\QP)/(S[adj]\NP)', meaning: *floated, cost: -2}
  copula-all:
    category: '(S[dcl]\QP)/N'
    meaning: λN.λQ.λk.Q(N) × ((y:entity) → Q(λx.x = y) → N(y))
    cost: -1
  generic-copula: {category: '(S[dcl]\N)/N', meaning: "λM.λN.λk.(x:entity) → N(x) → M(x)", cost: -1}

  # Verbs
  intransitive: {category: S\NP, meaning: "λx.λk.(e:event) × WORD(e) × subj(e,x) × k(e)", cost: 0.3}
  transitive:
    category: (S\NP)/NP
    meaning: λy.λx.λk.(e:event) × WORD(e) × subj(e,x) × obj(e,y) × k(e)
  ditransitive:
    category: ((S\NP)/NP)/NP
    meaning: λz.λy.λx.λk.(e:event) × WORD(e) × subj(e,x) × obj(e,y) × iobj(e,z) × k(e)
    cost: 1
  passive: {category: 'S[pss]\NP', meaning: "λy.λk.(e:event) × WORD(e) × obj(e,y) × k(e)"}
  passive-ditransitive:
    category: '(S[pss]\NP)/NP'
    meaning: λy.λz.λk.(e:event) × WORD(e) × obj(e,y) × iobj(e,z) × k(e)
    cost: 1
  subject-control:
    category: '(S\NP)/(S[to]\NP)'
    meaning: &control λV.λx.λk.(e:event) × WORD(e) × subj(e,x) × comp(e,V(x)(λd.⊤)) × k(e)
  gerund-control: {category: '(S\NP)/(S[ng]\NP)', meaning: *control}
  bare-control: {category: '(S\NP)/(S[b]\NP)', meaning: *control, cost: 2}
  linking:
    category: '(S\NP)/N[adj]'
    meaning: λA.λx.λk.(e:event) × WORD(e) × subj(e,x) × comp(e,A(x)) × k(e)
  object-control:
    category: '((S\NP)/(S[to]\NP))/NP'
    meaning: &object-control >-
      λy.λV.λx.λk.(e:event) × WORD(e) × subj(e,x) × obj(e,y) × comp(e,V(y)(λd.⊤)) × k(e)
  small-clause: {category: '((S\NP)/(S[b]\NP))/NP', meaning: *object-control, cost: 0.5}
  resultative:
    category: '((S\NP)/N[adj])/NP'
    meaning: λy.λA.λx.λk.(e:event) × WORD(e) × subj(e,x) × obj(e,y) × comp(e,A(y)) × k(e)
    cost: 1
  clausal:
    category: '(S\NP)/S[em]'
    meaning: λS.λx.λk.(e:event) × WORD(e) × subj(e,x) × comp(e,S(λd.⊤)) × k(e)
  factive:
    category: '(S\NP)/S[em]'
    meaning: >-
      λS.λx.λk.(f:entity) × f = π1(@((y:entity) × fact(y) × S(λd.⊤)))
      × (e:event) × WORD(e) × subj(e,x) × comp(e,S(λd.⊤)) × k(e)
    cost: -0.1
  implicative:
    category: '(S\NP)/(S[to]\NP)'
    meaning: λV.λx.λk.WORD(x,V(x)(λd.⊤)) × V(x)(k)
  negative-implicative:
    category: '(S\NP)/(S[to]\NP)'
    meaning: λV.λx.λk.WORD(x,V(x)(λd.⊤)) × ¬V(x)(k)
  it-is-true: {category: "S[dcl]/S[dcl]", meaning: λS.S, cost: -2}
  it-is-false: {category: "S[dcl]/S[dcl]", meaning: λS.λk.¬S(k), cost: -2}
  that: {category: "S[em]/S[dcl]", meaning: λS.S}
  silent-that: {category: 'S[em]\S[dcl]', meaning: λS.S, cost: 1.5}
  question-word: {category: "S[em]/S[dcl]", meaning: λS.λk.WORD(S(k)), cost: 1}

  # Auxiliaries. One whose name ends in -not takes scope over its subject.
  be: {category: '(S[dcl]\NP)/(S[adj]\NP)', meaning: λV.V}
  bare-be: {category: '(S[b]\NP)/(S[adj]\NP)', meaning: λV.V}
  being: {category: '(S[ng]\NP)/(S[adj]\NP)', meaning: λV.V}
  been: {category: '(S[pt]\NP)/(S[adj]\NP)', meaning: λV.V}
  get: {category: '(S\NP)/(S[pss]\NP)', meaning: λV.λx.λk.V(x)(λe.WORD(e) × k(e))}
  have: {category: '(S[dcl]\NP)/(S[pt]\NP)', meaning: λV.V}
  do: {category: '(S[dcl]\NP)/(S[b]\NP)', meaning: λV.V, cost: 1}
  modal: {category: '(S[dcl]\NP)/(S[b]\NP)', meaning: λV.λx.λk.WORD(V(x)(k))}
  negated-modal: {category: '(S[dcl]\NP)/(S[b]\NP)', meaning: λV.λx.λk.¬WORD(V(x)(k)), cost: -1}
  used-to: {category: '(S[dcl]\NP)/(S[b]\NP)', meaning: λV.λx.λk.WORD(V(x)(k)), cost: -1}
  about-to: {category: '(S[adj]\NP)/(S[b]\NP)', meaning: λV.λx.λk.WORD(V(x)(k)), cost: -0.5}
  to: {category: '(S[to]\NP)/(S[b]\NP)', meaning: λV.V}
  not: {category: (S\NP)/(S\NP), meaning: λV.λx.λk.¬V(x)(k), cost: 1}
  be-not: {category: '(S[dcl]\QP)/(S[adj]\NP)', meaning: &denial λV.λQ.λk.¬Q(λx.V(x)(k)), cost: -1}
  do-not: {category: '(S[dcl]\QP)/(S[b]\NP)', meaning: *denial, cost: -1}
  there-is: {category: "S[dcl]/QP", meaning: &exists λQ.λk.Q(λx.⊤), cost: -1, fallback: there-is-with-state}
  there-is-with-state:
    category: S[dcl]/QP
    meaning: &exists-with-state λQ.λk.Q(λx.(e:event) × be(e) × subj(e,x) × k(e))
  there-is-no: {category: "S[dcl]/QP", meaning: λQ.λk.¬Q(λx.⊤), cost: -1}
  there-is-none-doing:
    category: '(S[dcl]/(S[ng]\NP))/QP'
    meaning: λQ.λV.λk.¬Q(λx.V(x)(k))
    cost: -5.5
  fragment: {category: 'S[frg]\QP', meaning: *exists, cost: 3.5, fallback: fragment-with-state}
  fragment-with-state: {category: 'S[frg]\QP', meaning: *exists-with-state}
  caption: {category: '(S[dcl]\NP)\(S[ng]\NP)', meaning: λV.V, cost: 3.4}
  subjectless: {category: 'S[frg]\(S[adj]\NP)', meaning: &somebody "λV.λk.(x:entity) × V(x)(k)", cost: 5}
  imperative: {category: 'S[frg]\(S[b]\NP)', meaning: "λV.λk.imperative((x:entity) × V(x)(k))", cost: 7}

  # What may follow `be`
  progressive: {category: '(S[adj]\NP)\(S[ng]\NP)', meaning: λV.V}
  passive-predicate: {category: '(S[adj]\NP)\(S[pss]\NP)', meaning: λV.V, cost: 0.2}
  adjectival-predicate: {category: '(S[adj]\NP)\N[adj]', meaning: λA.λx.λk.A(x), cost: 0.8, fallback: adjectival-predicate-with-state}
  adjectival-predicate-with-state:
    category: '(S[adj]\NP)\N[adj]'
    meaning: λA.λx.λk.A(x) × (e:event) × be(e) × subj(e,x) × k(e)
  copula: {category: '(S[dcl]\NP)/NP', meaning: &identity λy.λx.λk.x = y, cost: 1.5, fallback: copula-with-state}
  copula-with-state:
    category: '(S[dcl]\NP)/NP'
    meaning: &identity-with-state λy.λx.λk.x = y × (e:event) × be(e) × subj(e,x) × k(e)
  bare-copula: {category: '(S[b]\NP)/NP', meaning: *identity, cost: 1.5, fallback: bare-copula-with-state}
  bare-copula-with-state: {category: '(S[b]\NP)/NP', meaning: *identity-with-state}
  copula-not: {category: '(S[dcl]\QP)/QP', meaning: "λR.λQ.λk.¬Q(λx.R(λy.x = y))", cost: 0.5}
  negated-copula: {category: '(S[dcl]\NP)/QP', meaning: "λR.λx.λk.¬R(λy.x = y)", cost: 1.5}

  # Adjuncts
  preposition:
    category: ((S\NP)\(S\NP))/QP
    meaning: λQ.λV.λx.λk.V(x)(λe.Q(λy.WORD(e,y)) × k(e))
  verb-of: {category: ((S\NP)\(S\NP))/QP, meaning: "λQ.λV.λx.λk.V(x)(λe.Q(λy.WORD(e,y)) × k(e))", cost: 1}
  predicative-preposition:
    category: '(S[adj]\NP)/QP'
    meaning: λQ.λx.λk.(e:event) × Q(λy.WORD(e,y)) × subj(e,x) × k(e)
    cost: 0.4
  fronted-preposition: {category: (S/S)/QP, meaning: "λQ.λS.λk.S(λe.Q(λy.WORD(e,y)) × k(e))", cost: 2}
  agent:
    category: '((S[pss]\NP)\(S[pss]\NP))/QP'
    meaning: λQ.λV.λx.λk.V(x)(λe.Q(λy.subj(e,y)) × k(e))
    cost: -1
  adverb: {category: (S\NP)\(S\NP), meaning: &adverb λV.λx.λk.V(x)(λe.WORD(e) × k(e))}
  preverbal-adverb: {category: (S\NP)/(S\NP), meaning: *adverb, cost: 0.1}
  modal-adverb: {category: (S\NP)/(S\NP), meaning: λV.λx.λk.WORD(V(x)(k)), cost: -1}
  fronted-adverb: {category: S/S, meaning: λS.λk.S(λe.WORD(e) × k(e)), cost: 1.5}
  predicative-adverb: {category: 'S[adj]\NP', meaning: λx.λk.WORD(x), cost: 1.2, fallback: predicative-adverb-with-state}
  predicative-adverb-with-state:
    category: 'S[adj]\NP'
    meaning: λx.λk.WORD(x) × (e:event) × be(e) × subj(e,x) × k(e)
  numeral-adverb: {category: QP/QP, meaning: λQ.λP.Q(λx.WORD(x) × P(x)), cost: 3}
  particle:
    category: ((S\NP)/NP)\((S\NP)/NP)
    meaning: λV.λy.λx.λk.V(y)(x)(λe.WORD(e) × k(e))
    cost: 0.5
  stranded-preposition: {category: (S\NP)\(S\NP), meaning: *adverb, cost: 4}
  adverbial-adjective: {category: (S\NP)\(S\NP), meaning: *adverb, cost: 2.5}
  noun-adverb: {category: (S\NP)\(S\NP), meaning: *adverb, cost: 0.5}
  participial-adjunct: {category: '((S\NP)\(S\NP))\(S[ng]\NP)', meaning: &also λW.λV.λx.λk.V(x)(k) × W(x)(λe.⊤), cost: 1}
  passive-adjunct: {category: '((S\NP)\(S\NP))\(S[pss]\NP)', meaning: *also, cost: 1.5}
  fronted-participle:
    category: '((S[dcl]/(S[dcl]\NP))/QP)\(S[adj]\NP)'
    meaning: λW.λQ.λV.λk.Q(λx.W(x)(λe.⊤) × V(x)(k))
    cost: 3
  purpose:
    category: '((S\NP)\(S\NP))\(S[to]\NP)'
    meaning: λW.λV.λx.λk.V(x)(λe.in_order_to(e,W(x)(λd.⊤)) × k(e))
    cost: 1
  adjective-to:
    category: '(N[adj]\N[adj])\(S[to]\NP)'
    meaning: λW.λA.λx.A(x) × to_do(x,W(x)(λd.⊤))
    cost: 0.5
  while-doing:
    category: '((S\NP)\(S\NP))/(S[adj]\NP)'
    meaning: λW.λV.λx.λk.V(x)(λe.W(x)(λd.WORD(e,d)) × k(e))
  before-doing:
    category: '((S\NP)\(S\NP))/(S[ng]\NP)'
    meaning: λW.λV.λx.λk.V(x)(λe.WORD(e,W(x)(λd.⊤)) × k(e))
    cost: 1
  noun-of-doing:
    category: '(N\N)/(S[ng]\NP)'
    meaning: λV.λN.λx.N(x) × WORD(x,(y:entity) × V(y)(λe.⊤))
    cost: 2.5

  # Links between clauses
  and: {category: CONJ, meaning: λA.λB.A × B}
  comma: {category: CONJ, meaning: λA.λB.A × B, cost: 1}
  or: {category: CONJ, meaning: λA.λB.A + B}
  comma-or: {category: CONJ, meaning: λA.λB.A + B, cost: 0.5}
  either: {category: (S\NP)/(S\NP), meaning: λV.V, cost: -1}
  opener: {category: "S[dcl]/S[dcl]", meaning: λS.S, cost: -0.5}
  then: {category: "S[dcl]/S[dcl]", meaning: λS.S, cost: -1}
  subordinator: {category: '(S\S)/S[dcl]', meaning: &when "λA.λB.λk.B(λe.A(λd.WORD(e,d)) × k(e))"}
  fronted-subordinator: {category: "(S/S)/S[dcl]", meaning: *when}
  absolute: {category: '(S\S)/S[frg]', meaning: λA.λB.λk.B(k) × A(λd.⊤), cost: 2}
  purpose-clause: {category: '(S\S)/S[dcl]', meaning: "λA.λB.λk.B(λe.WORD(e,A(λd.⊤)) × k(e))"}
  if: {category: '(S\S)/S[dcl]', meaning: &if λA.λB.λk.A(λd.⊤) → B(k)}
  fronted-if: {category: "(S/S)/S[dcl]", meaning: *if}
  unless: {category: '(S\S)/S[dcl]', meaning: &unless λA.λB.λk.¬A(λd.⊤) → B(k)}
  fronted-unless: {category: "(S/S)/S[dcl]", meaning: *unless}

# For each template, the words that have it; `_` joins the words of an expression. Words listed
# under a name share that constant.
words:
  some: a an some another any some_of_the any_of_the either
  the: the this that these those
  most: most most_of_the
  few: few very_few few_of_the
  at-least:
    at_least: at_least no_fewer_than no_less_than
    more_than: more_than
  at-most:
    more_than: at_most no_more_than not_more_than
    at_least: fewer_than less_than
  exactly: exactly precisely just only
  partitive: of_the of_these of_those
  either-noun: and or
  correlative: either both
  neither-nor: neither
  the-name: the
  floated-all: all each both
  be-all: &be-all are_all were_all are_both were_both
  copula-all: *be-all
  generic-copula: are
  every: every each all both all_the all_of_the each_of_the both_of_the
  no: no neither none_of_the neither_of_the
  anything: something anything some
  somebody: someone somebody anyone anybody
  everyone: &everyone {somebody: everyone everybody, anything: everything}
  everyone-who: *everyone
  nobody: &nobody {somebody: nobody no_one no-one noone, anything: nothing none}
  nobody-who: *nobody
  not-quantifier: not
  only: only
  pronoun:
    he: he him
    she: she her
    it: it
    they: they them
    himself: himself
    herself: herself
    itself: itself
    themselves: themselves
    we: we us ourselves
    i: i me myself
    you: you yourself
    this: this these
    that: that those
    each_other: each_other one_another
  noun: {other: another, both: both, all: all, each: each, human: human_being}
  possessive-pronoun: {he: his, she: her, it: its, they: their, we: our, i: my, you: your}
  possessive: "'s ' s"
  numeral: {few: a_few at_least_a_few, one: one_or_more, at_least: at_least, at_most: at_most, more_than: more_than}
  privative: former ex fake counterfeit phony bogus fictitious imaginary
  noncommittal: alleged supposed putative suspected potential possible so-called would-be aspiring
  more: more
  less: less
  equative: as at_least_as
  than: than
  than-any: than_any
  than-verb: &elided is are was were do does did has have had can
  than-noun: than
  than-clause: than
  as: as
  as-verb: *elided
  more-than-noun: more
  more-than-clause: more
  more-than-subject: more
  fewer-than-subject: fewer less
  of: of
  verb-of: {from: from_of, made_of: of}
  adjective-of: {adjective_of: of}
  subject-relative: who which that
  object-relative: who whom which that
  adjunct-relative: {in: where in_which, on: on_which, at: when}
  whose: whose
  free-subject-relative: what whatever whoever
  free-object-relative: what whatever whoever
  how-to: {how_to: how, what_to: what, where_to: where, when_to: when}
  that: that
  it-is-true: it_is_true_that it_was_true_that it_is_the_case_that it_is_a_fact_that
  it-is-false: >-
    it_is_false_that it_was_false_that it_is_not_true_that it_is_n't_true_that
    it_is_not_the_case_that it_is_n't_the_case_that
  question-word: whether if how why where what when
  be: &be "is are was were am 's 're 'm"
  copula: *be
  bare-be: be
  bare-copula: be
  being: being
  been: been
  have: "has have had 've 's 'd"
  do: do does did
  modal: {can: can could, may: may might, must: must, should: should, will: "will would 'll 'd"}
  negated-modal:
    can: can_not ca_n't could_not could_n't
    will: will_not wo_n't would_not would_n't
  about-to: {about_to: about_to, will: going_to, can: able_to}
  used-to: used_to
  to: to in_order_to
  not: not n't nt never no_longer
  be-not: &be-not is_not is_n't are_not are_n't was_not was_n't were_not were_n't
  copula-not: *be-not
  negated-copula: *be-not
  do-not: do_not do_n't does_not does_n't did_not did_n't
  there-is: there_is there_are there_was there_were there_'s here_is here_are
  there-is-no: there_is_not there_is_n't there_are_not there_are_n't
  there-is-none-doing: there_is_no there_are_no there_was_no there_were_no
  preposition: &prepositions >-
    in on at with by for from to into onto through over under underneath beneath below above near
    behind beside besides between among amongst amid amidst across along alongside around against
    down up off inside outside toward towards versus astride past atop upon within without during after before
    about like as than beyond throughout via out opposite until despite per except thru since
    in_front_of on_top_of next_to close_to out_of off_of inside_of outside_of because_of ahead_of
    instead_of
  predicative-preposition: *prepositions
  fronted-preposition: *prepositions
  stranded-preposition: *prepositions
  agent: by
  modal-adverb: almost nearly probably possibly maybe perhaps apparently seemingly
  noun-adverb: home today tonight yesterday tomorrow outdoors indoors downhill uphill side_by_side hand_in_hand upside_down
  while-doing: while whilst when after
  before-doing: before by without for from of about at in on with into
  noun-of-doing: {of_doing: of, for_doing: for}
  and: "and & but and_then then as_well_as yet plus"
  comma: ","
  or: or nor
  comma-or: ","
  either: either
  opener: and but
  then: then
  subordinator: &subordinators while whilst as when because after since although though so where
  fronted-subordinator: *subordinators
  absolute: while as
  purpose-clause: so_that before until as_if as_though like
  if: if
  fronted-if: if
  unless: unless
  fronted-unless: unless

classes:
  # The templates of each tag. One that also has a class below is only for the lemmas in it.
  NN: noun compound
  NNS: noun plural-compound
  NNP: noun compound name
  NNPS: noun compound
  CD: numeral numeral-alone number
  JJ: adjective adjective-alone adverbial-adjective
  JJR: adjective comparative comparative-of-noun comparative-adverb adverbial-adjective
  JJS: adjective adjective-alone
  RB: adverb preverbal-adverb fronted-adverb degree predicative-adverb numeral-adverb
  RBR: adverb degree comparative comparative-adverb
  RBS: adverb degree
  RP: adverb particle predicative-adverb
  VB: &verb >-
    intransitive transitive ditransitive subject-control gerund-control bare-control linking
    object-control small-clause resultative clausal factive implicative negative-implicative get
  VBP: *verb
  VBZ: *verb
  VBD: *verb
  VBG: >-
    intransitive transitive ditransitive subject-control gerund-control bare-control linking
    object-control small-clause resultative clausal factive implicative negative-implicative get
    participle
  VBN: >-
    passive passive-ditransitive participle intransitive transitive subject-control clausal factive
    implicative negative-implicative
  silent: >-
    bare attributive reduced-relative contact-relative infinitival-relative nonrestrictive silent-that
    fragment caption subjectless imperative progressive passive-predicate adjectival-predicate
    participial-adjunct passive-adjunct fronted-participle purpose adjective-to

  ditransitive: &giving >-
    give hand show offer teach tell send pass throw toss bring feed serve sell buy read pay lend ask
    award make get call deliver grant mail owe promise write
  passive-ditransitive: *giving
  subject-control: >-
    try attempt want like love hate begin start continue prepare plan hope wait learn decide need seem
    appear pretend struggle refuse agree intend wish expect have offer promise
    prefer choose tend threaten get
  implicative: manage remember happen bother dare deign venture
  negative-implicative: fail forget neglect omit
  factive: >-
    know realize realise regret discover notice forget remember learn recall recognize recognise
    reveal resent see
  gerund-control: enjoy like love hate begin start continue stop finish keep practice try avoid go prefer
  bare-control: help go
  linking: look seem appear become feel get turn stay remain grow sound smell taste go fall
  object-control: want ask tell teach allow help encourage get urge force invite expect need persuade order
  small-clause: help let make watch see have hear
  resultative: make keep get leave paint find hold dye turn
  clausal: >-
    say think believe hope tell show wish claim explain feel hear wonder decide pretend dream find
    doubt report suspect deny bet announce argue assume admit promise prove understand agree insist
    fear guess imagine remind warn suppose expect state suggest
  get: get

  # These have only the readings that `words` gives them.
  closed: >-
    a an the and or but of is are was were am be been being 's 're 'm not n't he she it they we i you him
    them his her its their who whom whose which that this these those to with at from into for while
    as if someone somebody something nobody nothing everyone everybody everything every no than ,
    because another some
  animate: >-
    person people child kid boy girl baby lady guy adult teen youth male female couple group crowd team
    family friend student chef cook artist athlete individual someone somebody dog puppy cat kitten
    horse bird monkey animal band police clown bride groom nurse judge guard guest employee cowboy
    parent wife husband son blond blonde other one two three
  not animate: >-
    water paper sweater computer counter corner river flower tower floor door mirror color container
    trailer scooter tractor dinner beer burger hamburger banner poster ladder shoulder finger center
    sneaker slipper blazer hammer newspaper helicopter stroller shower weather leather pier boulder
    motor escalator elevator monitor wrist fist winter summer soccer silver cover border letter number
  done by things: >-
    cover contain display show say read surround overlook depict advertise feature hold carry pull
    support face block line connect cross bear have cast reflect describe promote involve include
  nouns in -ing: >-
    building ceiling clothing railing painting drawing evening morning wedding meeting opening
    seasoning dressing frosting icing topping awning landing clearing crossing setting lighting
    gathering string ring swing spring wing king thing sibling duckling dumpling legging stocking
  plural only: shorts pants jeans trousers clothes scissors goggles overalls pajamas tights outdoors
  singular: a an one another this every each
  plural: few many several couple dozen hundred two three four five
  above negation: >-
    some every each all most many several few both someone somebody everyone everybody no nobody
    neither least exactly fewer
  # Operators that may also be read as open-class words.
  also ordinary: >-
    'd 'll able_to about about_to all all_of_the all_the alleged almost apparently are_all are_both
    are_n't are_not as_if as_though aspiring at_least_as at_most before bogus both both_of_the by
    ca_n't can can_not could could_n't could_not counterfeit did_n't did_not do_n't do_not does_n't
    does_not each each_of_the ex exactly fake few few_of_the fewer fewer_than fictitious former
    going_to how imaginary in is_n't is_not it_is_false_that it_is_n't_the_case_that
    it_is_n't_true_that it_is_not_the_case_that it_is_not_true_that it_was_false_that just less
    less_than like may maybe might more most most_of_the must nearly neither neither_of_the never
    no-one no_longer no_more_than no_one none none_of_the noone nor not_more_than nt on only perhaps
    phony possible possibly potential precisely probably putative seemingly should so-called so_that
    supposed suspected than_any there_are_n't there_are_no there_are_not there_is_n't there_is_no
    there_is_not there_was_no there_were_no unless until used_to very_few was_n't was_not were_all
    were_both were_n't were_not what when where whether why will will_not without wo_n't would
    would-be would_n't would_not
