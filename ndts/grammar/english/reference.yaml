# Number, focus, presupposition, anaphora and ellipsis; docs/anaphora.md describes them.
# `anaphors.py` and `ellipsis.py` offer these templates. A constant with a capital is no word's.
templates:
  plural-noun: {category: N, meaning: λx.WORD(x) × Plural(x)}
  demonstrative: {category: QP/N, meaning: λN.THE(λx.N(x) × WORD(x))}
  some-of: {category: QP/N, meaning: λN.SOME(λx.N(x) × Partial(x))}
  some-of-counted: {category: N/N, meaning: λN.λx.N(x) × Partial(x), cost: -1}
  # `both`, `neither`, `all three`
  every-of: {category: QP/N, meaning: "λN.EVERY(λx.N(x) × OneOf(x,WORD))"}
  none-of: {category: QP/N, meaning: "λN.NO(λx.N(x) × OneOf(x,WORD))"}
  other-than: {category: (N\N)/QP, meaning: λQ.λN.λx.N(x) × ¬Q(λy.x = y), cost: -2}

  # Focus
  also-phrase: {category: QP\QP, meaning: &also λQ.λP.Q(λx.Also(x) × P(x)), cost: -1}
  even-phrase: {category: QP/QP, meaning: λQ.λP.Q(λx.Even(x) × P(x)), cost: -0.5}
  also-clause: {category: (S\NP)\(S\NP), meaning: λV.λx.λk.V(x)(λe.Also(e) × k(e)), fallback: postverbal-connective}
  not-only: {category: QP/QP, meaning: λQ.λP.¬ONLY(Q)(P)}
  modal-cleft:
    category: (S[dcl]/(N\N))/QP
    meaning: λQ.λM.λk.THE(λy.M(λz.⊤)(y) × Cleft(y))(λx.WORD(Q(λy.x = y)))
    cost: -3
  who-relative: {category: '(N\N)/(S[dcl]\NP)', meaning: λV.λN.λx.somebody(x) × RELATIVE(V)(N)(x)}

  # Questions
  asked-noun: {category: QP/N, meaning: λN.SOME(λx.N(x) × WORD(x))}
  asked-object:
    category: (S[dcl]/((S[b]\NP)/NP))/QP
    meaning: λQ.λV.λk.(y:entity) × WORD(y) × Q(λx.V(y)(x)(k))
    cost: -2
  who-subject: {category: 'QP/(S[dcl]\NP)', meaning: &who "λV.SOME(λx.which(x,λy.WORD(y) × V(y)(λe.⊤)))"}
  who-object: {category: 'QP/(S[dcl]/NP)', meaning: *who}
  sluice: {category: QP, meaning: "SOME(λx.WORD(x,(e:event) × Gap(e)))", cost: -1}
  who-sluice: {category: QP, meaning: "SOME(λx.which(x,λy.WORD(y) × (e:event) × Gap(e) × Remnant(e,y)))", cost: -1}

  # A verb phrase that is left out is `do_so`, `be_so` or `have_so`, and the rest of a clause is `Gap`.
  elided-modal: {category: 'S[dcl]\NP', meaning: "λx.λk.WORD((e:event) × do_so(e) × subj(e,x) × k(e))", cost: 1}
  elided-negated-modal: {category: 'S[dcl]\NP', meaning: "λx.λk.¬WORD((e:event) × do_so(e) × subj(e,x) × k(e))"}
  elided-modal-of-negation: {category: 'S[dcl]\NP', meaning: "λx.λk.WORD(¬((e:event) × do_so(e) × subj(e,x) × k(e)))"}
  elided-about-to: {category: 'S[adj]\NP', meaning: "λx.λk.WORD((e:event) × do_so(e) × subj(e,x) × k(e))", cost: -2}
  elided-infinitive: {category: 'S[to]\NP', meaning: &so "λx.λk.(e:event) × do_so(e) × subj(e,x) × k(e)"}
  elided-bare: {category: 'S[b]\NP', meaning: *so, cost: -2}
  elided-so: {category: "S[dcl]/QP", meaning: "λQ.λk.Q(λx.(e:event) × WORD(e) × subj(e,x) × Also(e) × k(e))", cost: -3}
  elided-so-modal: {category: "S[dcl]/QP", meaning: "λQ.λk.Q(λx.WORD((e:event) × do_so(e) × subj(e,x) × k(e)))", cost: -3}
  elided-nor: {category: "S[dcl]/QP", meaning: "λQ.λk.Q(λx.¬((e:event) × WORD(e) × subj(e,x) × k(e)))", cost: -3}
  elided-nor-modal: {category: "S[dcl]/QP", meaning: "λQ.λk.Q(λx.¬WORD((e:event) × do_so(e) × subj(e,x) × k(e)))", cost: -3}
  # Nothing can embed an S[frg], so `and so did Lee` is no part of what Kim said.
  last-and: {category: '(S[frg]\S[dcl])/S[dcl]', meaning: "λB.λA.λk.A(k) × B(k)", cost: -8}
  # `And on Friday`; `and Lee too`; `and Lee by train`; `and Lee beans`
  stripped-adjunct: {category: "S[dcl]/QP", meaning: "λQ.λk.Q(λy.(e:event) × Gap(e) × WORD(e,y) × k(e))"}
  stripped-phrase: {category: 'S[dcl]\QP', meaning: "λQ.λk.Q(λx.(e:event) × Gap(e) × Remnant(e,x) × k(e))"}
  gapped-adjunct:
    category: '(S[dcl]\NP)/QP'
    meaning: λQ.λx.λk.Q(λy.(e:event) × Gap(e) × subj(e,x) × WORD(e,y) × k(e))
  gapped-object:
    category: '(S[dcl]\NP)\QP'
    meaning: λQ.λx.λk.Q(λy.(e:event) × Gap(e) × subj(e,x) × obj(e,y) × k(e))

words:
  partitive: out_of out_of_the

signatures:
  presupposed nonmonotone: how
  # The theory says when their clause holds.
  open nonmonotone: only merely solely exclusively

classes:
  tenseless templates: modal-cleft
  asking: >-
    realize realise discover forget figure conceal reveal disclose investigate notice understand explain
    recall guess inquire enquire question discuss describe report establish specify mention
  # These are said of several together, unless a phrase names the other party.
  collective verbs: >-
    meet gather assemble convene congregate collide merge unite reunite separate part split disperse
    marry divorce kiss hug embrace agree disagree differ argue quarrel fight compete cooperate
    collaborate conspire negotiate correspond communicate converse chat overlap intersect coincide match
    mix combine
  collective nouns: >-
    friend enemy rival ally colleague partner neighbor neighbour sibling brother sister cousin twin
    classmate roommate teammate lover opposite
  collective adjectives: similar alike different identical equal parallel married engaged related compatible

  # For the theory
  pro-verb word: do_so be_so have_so Gap
  perfect pro-verb: have_so
  copular pro-verb: be_so
  clausal pro-form: Gap
  pro-noun word: one
  # A verb phrase that is left out after an auxiliary of its own does not include these.
  auxiliary operator: can could may might must should shall will would used_to about_to be_to question imperative
  verbal auxiliary: must
  question operator: question
  question adverb: why how where when what
  question noun: who/person what/ which/
  embedded question: which how_many_of
  additive adverb: also
  exclusive adverb: only merely solely exclusively
  # What this is about projects, out of a negation, a condition or one of the next class.
  projecting adverb: only
  transparent operator: question might perhaps maybe possibly
  time word: >-
    yesterday today tomorrow tonight o'clock noon midnight january february march april may june july
    august september october november december
  partner role: with
  other word: other
  definite article: the
  possession role: poss
  perfect auxiliary: have
  # With a person, these compare what he or she does.
  phrasal link: before after
  # With `the`, one of these may belong to a thing that was spoken of.
  part noun: >-
    engine wheel tire tyre brake windshield seat roof door window wall floor ceiling kitchen bedroom
    bathroom chimney entrance lid handle cover page title author ending plot screen battery keyboard
    lock key price owner driver pilot captain manager chairman president director branch trunk root
    tail wing head leg sleeve collar top bottom side surface edge
  female word: female
  male word: male
  proportion determiner: most almost_all
  reciprocal word: each_other
  plural pronoun: they
  singular pronoun: he she it
  emphatic possessive: own
  # A quantifier after this shares out the noun before it.
  allotment role: for
  addressee role: to
  origin role: from
  owning verb: own possess
  sending verb: send mail post ship deliver forward dispatch fax email
  # One alone does not do these.
  plural verb: meet gather assemble convene congregate collide merge unite reunite disperse overlap intersect coincide
  # Each with the role of the other party.
  reciprocal verb: >-
    meet/obj marry/obj divorce/obj kiss/obj hug/obj embrace/obj fight/obj match/obj overlap/obj
    intersect/obj collide/with merge/with agree/with disagree/with argue/with quarrel/with compete/with
    cooperate/with collaborate/with conspire/with negotiate/with correspond/with communicate/with
    converse/with chat/with coincide/with reunite/with differ/from separate/from
  # If one does it to the other, so does the other.
  symmetric verb: meet marry collide merge converse chat collaborate differ coincide overlap intersect
  reciprocal noun: >-
    friend/poss enemy/poss rival/poss ally/poss colleague/poss partner/poss neighbor/poss neighbour/poss
    sibling/poss brother/poss sister/poss cousin/poss twin/poss classmate/poss roommate/poss teammate/poss
  reciprocal adjective: >-
    similar/similar_to alike/similar_to different/different_from identical/identical_to equal/equal_to
    compatible/compatible_with
  name title: mr mrs ms miss dr sir dame lord lady
  # A name with one of these is no person's, and its other words are not short for it.
  place name part: >-
    of new old north south east west saint san santa los las fort port lake mount river city county
    street avenue square park island bay university college school bank air united royal national

paraphrases:
  # What is sent is from its sender.
  sender: >-
    (x:entity) → (y:entity)
    → gives((e:event) × SENDING_VERB(e) × obj(e,x) × subj(e,y), (s:event) × from(s,y) × subj(s,x))

conventions:
  ccg2lambda:
    formula:
      Plural: λx.⊤
      Partial: λx.⊤
      Cleft: λx.⊤
