# The Japanese templates. docs/japanese.md explains them, and docs/grammar.md the format.
#
# Where a word may stand follows from its category: after a noun (…\QP, …\N), after a predicate
# (…\S), or at the start of a phrase. A word listed under T also has each variant `T.x`.
# The feature on a modifier's result is a mark, from which arcs.py tells its cost and scope.
# Names that start with ＃ are relations that no word spells, and those with 〜 take a clause.
format: 2

templates:
  # Nouns
  noun: {category: N, meaning: NOUN}
  anything: {category: N, meaning: λx.⊤}
  name: {category: QP, meaning: NAME}
  pronoun: {category: QP, meaning: PRONOUN}
  indeterminate: {category: N, meaning: NOUN}

  # Lexical rules, for the parts of one written word
  compound: {category: N\N, meaning: 'λN.λx.N(x) × (y:entity) × WORD(y) × の(x,y)'}
  compound-of-kind: {category: N\N, meaning: 'λN.λx.N(x) × ＃主題(x,(y:entity) × WORD(y) × ＃言及(y))'}
  name-in-compound: {category: N\N, meaning: 'λN.λx.N(x) × の(x,WORD)'}
  adjective-in-compound: {category: N\N, meaning: 'λN.λx.N(x) × (e:event) × WORD(e) × が(e,x)'}
  prefix: {category: N\N, meaning: λN.λx.WORD(N(x))}
  rank: {category: N\N, meaning: 'λN.λx.N(x) × WORD(x,λy.N(y))'}
  counted: {category: N\N, meaning: 'λN.λx.N(x) × ＃数(x,WORD)'}
  counted-exactly: {category: N\N, meaning: 'λN.λx.N(x) × exactly(x,WORD)'}
  counted-over: {category: N\N, meaning: 'λN.λx.N(x) × more_than(x,WORD)'}
  noted: {category: N\N, meaning: 'λN.λx.N(x) × ＃注(x,WORD)'}
  noted-name: {category: QP\QP, meaning: 'λQ.λP.Q(λx.＃注(x,WORD) × P(x))'}
  noted-event: {category: S\S, meaning: 'λS.λk.S(λe.＃付記(e,WORD) × k(e))'}
  title: {category: QP\QP, meaning: λQ.λP.Q(λx.WORD(x) × P(x))}
  as-modifier: {category: (N/N)\N, meaning: λM.λN.λx.N(x) × M(x)}

  # A determiner leaves a feature on its noun, so that modifiers may stand on either side of it.
  # The silent word for that feature then makes the quantifier.
  universal: {category: 'N[every]/N', meaning: λN.N}
  demonstrative: {category: 'N[definite]/N', meaning: λN.N}
  contrasted: {category: 'N[definite]/N', meaning: INTERSECTIVE}
  indefinite: {category: N/N, meaning: λN.N}
  which: {category: N/N, meaning: INTERSECTIVE}
  some: {category: QP\N, meaning: SOME}
  every: {category: 'QP\N[every]', meaning: EVERY}
  none: {category: 'QP\N[none]', meaning: NO}
  definite: {category: 'QP\N[definite]', meaning: 'λN.λP.P(π1(@((x:entity) × N(x))))'}

  # Modifiers of nouns
  noun-modifier: {category: N/N, meaning: INTERSECTIVE}
  count: {category: N/N, meaning: 'λN.λx.N(x) × ＃数(x,WORD)'}
  nonsubsective: {category: N/N, meaning: λN.λx.WORD(N(x))}
  # The first dog need not be the first animal.
  ordinal: {category: N/N, meaning: 'λN.λx.N(x) × WORD(x,λy.N(y))'}
  nonrestrictive: {category: '(QP[modifier]/QP)\(N/N)', meaning: NONRESTRICTIVE}
  nonrestrictive-marked: {category: '(QP[WORD]/QP)\(N[WORD]/N)', meaning: NONRESTRICTIVE}

  # Relative clauses
  relative: {category: '(N[subject]/N)\(S\NP[が])', meaning: RELATIVE}
  relative.object: {category: '(N[object]/N)\(S\NP[を])', meaning: RELATIVE}
  relative.gapless: {category: '(N[gapless]/N)\S[event]', meaning: 'λS.λN.λx.N(x) × S(λe.＃関連(e,x))'}
  relative.content: {category: '(N[content]/N)\S', meaning: 'λS.λN.λx.N(x) × 〜という(x,S(λe.⊤))'}
  superlative:
    category: (N[subject]/N)\(S\NP[が])
    meaning: λV.λN.λx.N(x) × V(x)(λe.⊤) × ＃順位(x,λy.N(y) × V(y)(λe.⊤))
  superlative.object:
    category: (N[object]/N)\(S\NP[を])
    meaning: λV.λN.λx.N(x) × V(x)(λe.⊤) × ＃順位(x,λy.N(y) × V(y)(λe.⊤))
  superlative.gapless:
    category: (N[gapless]/N)\S[event]
    meaning: λS.λN.λx.N(x) × S(λe.＃関連(e,x)) × ＃順位(x,λy.N(y) × S(λe.＃関連(e,y)))
  content: {category: (N/N)\S, meaning: NOUN_CONTENT}

  # Particles that leave a noun phrase one
  plural-or-honorific: {category: QP\QP, meaning: λQ.Q}
  only: {category: QP\QP, meaning: ONLY}
  # しか, whose negation is then silent
  nothing-but: {category: QP\QP, meaning: ONLY}
  focus: {category: QP\QP, meaning: 'λQ.λP.Q(λx.P(x) × WORD(x,P(x)))'}
  approximation: {category: QP\QP, meaning: 'λQ.λP.WORD(Q(P))'}
  # Something other than Q
  other-than: {category: N\QP, meaning: λQ.λx.¬Q(λy.x = y)}
  all: {category: QP\QP, meaning: λQ.λP.Q(λx.WORD(x) × P(x))}
  floating-count: {category: QP\QP, meaning: 'λQ.λP.Q(λx.＃数(x,WORD) × P(x))'}

  # Case. A verb has slots for が and を; every other case is a role of its event.
  subject: {category: 'QP[が]\QP', meaning: λQ.Q}
  # 本が読める
  subject.object: {category: 'QP[を]\QP', meaning: λQ.Q}
  subject.about: &about
    category: (S[about]/S)\QP
    meaning: λQ.λS.λk.Q(λy.S(λe.は(e,y) × k(e)))
  subject.sought: &sought
    category: (S[sought]/S)\QP
    meaning: λQ.λS.λk.S(λe.＃対象(e,Q(λy.を(e,y))) × k(e))
  object: {category: 'QP[を]\QP', meaning: λQ.Q}
  object.causee: {category: '(S[causee]/S)\QP', meaning: &doer 'λQ.λS.λk.Q(λy.S(λe.が(e,y) × k(e)))'}
  object.sought: *sought
  # 国力を背景に
  object.attendant: {category: (S/S)\QP, meaning: 'λQ.λS.λk.Q(λy.S(λe.＃付帯(e,y) × k(e)))', cost: 4}
  dative: {category: (S/S)\QP, meaning: SCOPING_RELATION}
  dative.sought: *sought
  dative.agent: {category: '(S[agent]/S)\QP', meaning: *doer}
  dative.causer: {category: '(S[causer]/S)\QP', meaning: 'λQ.λS.λk.Q(λy.S(λe.＃使役者(e,y) × k(e)))'}
  by: {category: (S/S)\QP, meaning: SCOPING_RELATION}
  by.agent: {category: '(S[agent]/S)\QP', meaning: *doer}
  by.causer: {category: '(S[causer]/S)\QP', meaning: 'λQ.λS.λk.Q(λy.S(λe.＃使役者(e,y) × k(e)))'}
  topic: {category: 'QP[が]\QP', meaning: λQ.Q}
  topic.object: {category: 'QP[を]\QP', meaning: λQ.Q}
  topic.generic: {category: 'QP[が,generic]\N', meaning: EVERY}
  # With a verb, it may as well be about one that is known.
  topic.habitual: {category: 'QP[が,habitual]\N', meaning: λN.λP.SOME(N)(P) × EVERY(N)(P)}
  topic.dative: &dative {category: '(S[dative]/S)\QP', meaning: 'λQ.λS.λk.Q(λy.S(λe.に(e,y) × k(e)))'}
  topic.about: *about
  topic.sought: *sought
  also: {category: 'QP[が]\QP', meaning: λQ.Q}
  also.object: {category: 'QP[を]\QP', meaning: λQ.Q}
  also.about: *about
  genitive: {category: (N/N)\QP, meaning: NOUN_RELATION}
  genitive.subject: {category: 'QP[が]\QP', meaning: λQ.Q}
  # 各国の首相: one for each country
  each-genitive:
    category: (QP[each]/N)\QP
    meaning: λQ.λN.λP.Q(λy.(x:entity) × N(x) × WORD(x,y) × P(x))
  adnominal: {category: (N/N)\QP, meaning: NOUN_RELATION}
  # Its noun need not have a referent: 鬼のような人, 幽霊についての本.
  adnominal-of-kind: {category: (N/N)\QP, meaning: 'λQ.λN.λx.N(x) × WORD(x,Q(λy.＃言及(y)))'}
  called: {category: (N/N)\QP, meaning: 'λQ.λN.λx.N(x) × Q(λy.x = y)'}
  postposition: {category: (S/S)\QP, meaning: SCOPING_RELATION}
  postposition-of-kind: {category: (S/S)\QP, meaning: 'λQ.λS.λk.S(λe.WORD(e,Q(λy.＃言及(y))) × k(e))'}
  equative: {category: (S/S)\QP, meaning: SCOPING_RELATION}
  with: {category: (S/S)\QP, meaning: SCOPING_RELATION}
  with.and: {category: 'CONJ[noun]', meaning: AND}
  noun-and: {category: 'CONJ[noun]', meaning: AND}
  noun-or: {category: 'CONJ[noun]', meaning: OR}
  circumstance: {category: (S/S)\QP, meaning: 'λQ.λS.λk.Q(λy.S(λe.＃状況(e,y) × k(e)))'}
  amount: {category: (S/S)\QP, meaning: 'λQ.λS.λk.Q(λy.S(λe.＃量(e,y) × k(e)))'}
  future: {category: '(S[hedge]/S)\QP', meaning: 'λQ.λS.λk.Q(λy.＃未来(S(λe.＃状況(e,y) × k(e))))'}
  # The clause holds only according to, or but for, an individual.
  source: {category: '(S[hedge]/S)\QP', meaning: OPERATOR_OF}
  # Nor need there be such an individual: 火災の場合.
  supposition: {category: '(S[hedge]/S)\QP', meaning: 'λQ.λS.λk.WORD(Q(λy.＃言及(y)),S(k))'}
  unknown-postposition: {category: '(S[opaque]/S)\QP', meaning: OPERATOR_OF}

  # Predicates, with their case frames
  predicate: {category: S, meaning: 'λk.(e:event) × WORD(e) × k(e)'}
  predicate.subject: {category: 'S\NP[が]', meaning: 'λx.λk.(e:event) × WORD(e) × が(e,x) × k(e)'}
  predicate.object: {category: 'S\NP[を]', meaning: 'λy.λk.(e:event) × WORD(e) × を(e,y) × k(e)'}
  predicate.both:
    category: (S\NP[が])\NP[を]
    meaning: λy.λx.λk.(e:event) × WORD(e) × を(e,y) × が(e,x) × k(e)

  # A noun as a predicate. S[bare] has no event, so nothing may modify one.
  copula: {category: '(S[bare]\NP[が])\N', meaning: λN.λx.λk.N(x)}
  copula.state:
    category: (S\NP[が])\N
    meaning: λN.λx.λk.N(x) × (e:event) × だ(e) × が(e,x) × k(e)
    cost: 1.1
  copula.alone: {category: 'S[bare]\N', meaning: 'λN.λk.(x:entity) × N(x)', cost: 1.5}
  copula.state-alone:
    category: S\N
    meaning: λN.λk.(x:entity) × N(x) × (e:event) × だ(e) × が(e,x) × k(e)
    cost: 2.6
  copula.identity: {category: '(S[bare]\NP[が])\QP', meaning: λQ.λx.λk.Q(λy.x = y), cost: 1.2}
  copula.identity-state:
    category: (S\NP[が])\QP
    meaning: λQ.λx.λk.Q(λy.x = y) × (e:event) × だ(e) × が(e,x) × k(e)
    cost: 2.3
  copula.identity-alone: {category: 'S[bare]\QP', meaning: λQ.λk.Q(λy.＃言及(y)), cost: 2.7}
  copula.identity-state-alone:
    category: S\QP
    meaning: λQ.λk.Q(λy.(e:event) × だ(e) × が(e,y) × k(e))
    cost: 3.8
  fragment: {category: 'S[bare]\QP', meaning: EXISTENCE, fallback: mention}
  mention: {category: 'S[bare]\QP', meaning: λQ.λk.Q(λy.＃言及(y))}
  # 会議は三時からだ
  related: {category: N\QP, meaning: 'λQ.λx.Q(λy.WORD(x,y))'}

  # Auxiliaries
  tense-or-politeness: {category: S\S, meaning: λS.S}
  aspect: {category: 'S\S[event]', meaning: MODIFIER}
  negation: {category: S\S, meaning: NEGATION}
  # It takes in the subject too.
  denial: {category: S\S, meaning: NEGATION}
  modal: {category: S\S, meaning: OPERATOR}
  attitude: {category: S\S, meaning: OPERATOR}
  question: {category: S\S, meaning: OPERATOR}
  passive: {category: '(S\NP[が])\(S\NP[を])', meaning: λV.V}
  passive.indirect: {category: '(S\NP[が])\S', meaning: 'λS.λx.λk.S(λe.に(e,x) × k(e))', cost: 2}
  passive.alone: {category: S\S, meaning: λS.S, cost: 1.5, operator: false}
  causative: {category: '(S\NP[が])\S', meaning: 'λS.λx.λk.S(λe.＃使役者(e,x) × k(e))'}
  causative.alone: {category: S\S, meaning: λS.S, cost: 1.5}

  # Links between clauses. Where a link has two forms, `.clause` is for clauses whose events are
  # under some operator, where a relation between the events would fall under it too.
  and: {category: 'CONJ[clause]', meaning: AND}
  # The first clause of these two stays outside every auxiliary of the second.
  and-then: {category: 'CONJ[clause]', meaning: AND}
  but:
    category: (S[clause]/S)\S
    meaning: λA.λB.λk.A(λd.⊤) × B(k) × WORD(A(λd.⊤),B(k))
  or: {category: 'CONJ[clause]', meaning: OR}
  # A negation and then `and`
  without: {category: 'CONJ[clause]', meaning: AND}
  conditional: {category: '(S[hedge]/S)\S', meaning: IF}
  even-if:
    category: (S[hedge]/S)\S
    meaning: λA.λB.λk.(A(λd.⊤) → B(k)) × WORD(A(λd.⊤),B(k))
  only-if: {category: '(S[hedge]/S)\S', meaning: ONLY_IF}
  subordinator: &true {category: '(S[event]/S)\S[event]', meaning: EVENT_LINK}
  subordinator.clause: &true-clause
    category: (S[clause]/S)\S
    meaning: λA.λB.λk.A(λd.⊤) × B(k) × WORD(A(λd.⊤),B(k))
  # After what is explained, before the reason: 止まったのは雪が降ったからだ
  explained:
    category: (S[event]/S)\S[event]
    meaning: λB.λA.λk.B(λe.A(λd.WORD(e,d) × k(d)))
  explained.clause:
    category: (S[clause]/S)\S
    meaning: λB.λA.λk.B(λe.⊤) × A(k) × WORD(A(k),B(λe.⊤))
  # True of what happened, but otherwise a condition.
  when: *true
  when.clause: *true-clause
  # True after a state or a past event, and otherwise a purpose.
  cause-or-purpose: *true
  cause-or-purpose.clause: *true-clause
  # These stay inside a negation of the main clause.
  manner: &manner {category: '(S[manner]/S)\S[event]', meaning: EVENT_LINK}
  manner.clause: &manner-clause {category: '(S[manner,clause]/S)\S', meaning: PROPOSITION_LINK}
  result: *manner
  result.clause: *manner-clause
  # True of what happened, but otherwise only the main clause holds.
  after: *manner
  after.clause: *manner-clause
  # Only the main clause holds.
  quotation: {category: '(S[quoted]/S)\S', meaning: COMPLEMENT}
  complement: {category: '(S[inner]/S)\S', meaning: COMPLEMENT}
  purpose: {category: '(S[purpose]/S)\S', meaning: COMPLEMENT}
  # Why something is not done
  outer-purpose: {category: '(S[hedge]/S)\S', meaning: 'λA.λB.λk.B(k) × WORD(B(k),A(λd.⊤))'}
  # After what is done, before its purpose: 働くのは学ぶためだ
  intended: {category: '(S[clause]/S)\S[event]', meaning: 'λB.λA.λk.B(λe.WORD(e,A(k)))'}
  # Neither clause does.
  opaque-link: {category: '(S[hedge]/S)\S', meaning: OPAQUE_LINK}

  # Adverbs
  adverb: {category: S/S, meaning: MODIFIER}
  adverb.noun: &on-noun {category: N/N, meaning: INTERSECTIVE, cost: 1}
  # Its clause holds, negative or not.
  sentence-adverb: &on-event {category: 'S[event]/S', meaning: MODIFIER}
  sentence-adverb.clause: {category: 'S[clause]/S', meaning: λS.λk.S(k) × WORD(S(k))}
  sentence-adverb.noun: *on-noun
  # What always happens in the morning need not always happen.
  universal-adverb: {category: 'S[opaque]/S', meaning: λS.λk.S(k) × WORD(S(k))}
  # What sometimes happens does happen, but what sometimes doesn't may happen too.
  frequency: *on-event
  frequency.clause: {category: 'S[clause]/S', meaning: OPERATOR}
  frequency.noun: *on-noun
  hedge: {category: 'S[hedge]/S', meaning: OPERATOR}
  # Also for any adverb that is not listed.
  opaque-adverb: {category: 'S[opaque]/S', meaning: OPERATOR}
  opaque-adverb.noun: {category: N/N, meaning: λN.λx.WORD(N(x)), cost: 1}
  # These say nothing themselves.
  connective: {category: S/S, meaning: λS.S}
  supposing: {category: S/S, meaning: λS.S}

classes:
  silent: >-
    some every none definite nonrestrictive nonrestrictive-marked/subject nonrestrictive-marked/object
    nonrestrictive-marked/gapless nonrestrictive-marked/content nonrestrictive-marked/definite
