# Constructions of written English that captions lack. `prose_guards.py` says where each is offered.
templates:
  # `The aim is to win` does not say that the aim wins.
  be-content:
    category: '(S[dcl]\NP)/(S[to]\NP)'
    meaning: &content λV.λx.λk.content(x,(y:entity) × V(y)(k))
    cost: -1
  be-because:
    category: '(S[adj]\NP)/S[dcl]'
    meaning: λA.λx.λk.A(λd.⊤) × (e:event) × WORD(e,A(λd.⊤)) × subj(e,x) × k(e)
  but-to: {category: '(N\N)/(S[to]\NP)', meaning: "λV.λN.λx.N(x) × WORD(x,(y:entity) × V(y)(λe.⊤))"}
  more-than-verb: {category: (S\NP)/(S\NP), meaning: λV.λx.OPERATOR(V(x)), cost: -1}
  # `and later by the British`
  adverb-of-adjunct:
    category: ((S\NP)\(S\NP))/((S\NP)\(S\NP))
    meaning: λM.λV.λx.MODIFIER(M(V)(x))
    cost: -0.3
  # `the day she left`
  contact-adjunct: {category: '(N\N)\S[dcl]', meaning: "λS.λN.λx.N(x) × S(λe.WORD(e,x))", cost: 0.5}
  # `It was in Rome that they met`
  adjunct-cleft:
    category: (S[dcl]/S[em])/((S\NP)\(S\NP))
    meaning: λM.λS.λk.(x:entity) × M(λy.S)(x)(k)
    cost: -4
  # `In the square stands a tower`
  inverted-verb:
    category: '(S[dcl]/QP)\(S/S)'
    meaning: λM.λQ.λk.Q(λx.M(λc.(e:event) × WORD(e) × subj(e,x) × c(e))(k))
    cost: -1
  how-much-object:
    category: 'QP/(S[dcl]/NP)'
    meaning: "λV.SOME(λx.WORD(x,λy.V(y)(λe.⊤)))"
  it-question:
    category: '(S[dcl]/QP)/(S[dcl]\NP)'
    meaning: λV.λQ.λk.Q(λx.V(x)(k))
    cost: -4

  # `everything we can`
  modal-with-gap:
    category: '(S[dcl]\NP)/NP'
    meaning: λy.λx.λk.WORD((e:event) × do(e) × subj(e,x) × obj(e,y) × k(e))
    cost: -1
  rather-than-do: {category: '((S\NP)\(S\NP))/(S[b]\NP)', meaning: λW.λV.λx.COMPLEMENT(W(x))(V(x)), cost: 0.5}
  # `The revolt was crushed and its leaders executed`
  gapped-be: {category: '(S[dcl]\NP)\(S[pss]\NP)', meaning: λV.V, cost: -1}

  # What is `known as Ada` is Ada.
  known-as:
    category: '(S[pss]\NP)/NP'
    meaning: λz.λy.λk.y = z × (e:event) × know(e) × obj(e,y) × as(e,z) × k(e)
    cost: -0.5
  # `than in the north`
  than-adjunct:
    category: ((S\NP)\(S\NP))/((S\NP)\(S\NP))
    meaning: λM.λV.λx.COMPLEMENT(M(λy.λc.(d:event) × c(d))(x))(V(x))
  as-does: {category: ((S\NP)\(S\NP))/QP, meaning: λQ.λV.λx.RELATION(Q)(V(x))}
  # `the troops, most of them boys,` and `the firms, both based in Leeds,`
  part-of-them:
    category: '((N\N)/(S[adj]\NP))\QP'
    meaning: λQ.λV.λN.λx.N(x) × Q(λy.of(y,x) × V(y)(λe.⊤))
    cost: -4
  all-of-them: {category: '(N\N)/(S[adj]\NP)', meaning: RELATIVE, cost: -3}
  that-adjunct: {category: '(N\N)/S[dcl]', meaning: "λS.λN.λx.N(x) × S(λe.WORD(e,x))", cost: 0.5}
  # `tried, but without success`
  but-adjunct: {category: ((S\NP)\(S\NP))/((S\NP)\(S\NP)), meaning: λM.M, cost: 0.5}
  since-then: {category: (S\NP)/(S\NP), meaning: λV.λx.MODIFIER(V(x))}
  # `is about growing up`
  predicative-doing:
    category: '(S[adj]\NP)/(S[ng]\NP)'
    meaning: λV.λx.λk.(e:event) × WORD(e,(y:entity) × V(y)(λd.⊤)) × subj(e,x) × k(e)
    cost: -1.5
  # `said the engineer on Monday`
  inverted-report-with-adjunct:
    category: '(S[dcl]/((S\NP)\(S\NP)))/QP'
    meaning: λQ.λM.λk.Q(λx.M(λy.λc.(e:event) × WORD(e) × subj(e,y) × c(e))(x)(k))
  then-phrase: {category: QP/QP, meaning: λQ.Q}
  # `the most careful of the students`
  most-adjective-among:
    category: '(N/(N\N))/N[adj]'
    meaning: λA.λM.λx.M(λy.⊤)(x) × WORD(x,λy.A(y),λy.M(λz.⊤)(y))
    cost: -1
  most-adjective-alone: {category: 'N/N[adj]', meaning: "λA.λx.WORD(x,λy.A(y),λy.⊤)", cost: 0.5}

  # Frames of verbs
  particle-control:
    category: '(S\NP)/(S[to]\NP)'
    meaning: λV.λx.λk.(e:event) × WORD(e) × subj(e,x) × comp(e,V(x)(λd.⊤)) × k(e)
  idiom-clausal:
    category: '(S\NP)/S[em]'
    meaning: λS.λx.λk.(e:event) × WORD(e) × subj(e,x) × comp(e,S(λd.⊤)) × k(e)
    cost: -1
  prepositional-control:
    category: '((S\NP)/(S[to]\NP))/NP'
    meaning: &control λy.λV.λx.λk.(e:event) × WORD(e) × subj(e,x) × obj(e,y) × comp(e,V(y)(λd.⊤)) × k(e)
  object-passive: {category: '((S\NP)/(S[pss]\NP))/NP', meaning: *control}

words:
  be-content: is are was were 's
  be-because: {because_of_that: because}
  but-to: {other_than_doing: but except}
  more-than-verb: more_than
  adjunct-cleft: it_is it_was it_'s
  how-much-object: {how_much_of_it: how_much how_many how_little}
  it-question: it
  idiom-clausal: {ensure: make_sure make_certain, make_clear: make_clear}
  prepositional-control: >-
    call_on call_upon appeal_to count_on rely_on depend_on plead_with prevail_on prevail_upon
  known-as: known_as
  than-adjunct: {than_when: than, as_when: as}
  as-does: {as_does: as_is as_are as_was as_were as_do as_does as_did as_has as_have as_had as_will}
  part-of-them: of_them of_it
  all-of-them: all both each all_of_them both_of_them
  that-adjunct: {in: that}
  preverbal-adverb: one_day
  subordinator: &then at_which_point during_which_time by_which_time whereupon
  clause-link: *then
  but-adjunct: but albeit though
  since-then: {since_then: since}
  predicative-doing: {about_doing: about, for_doing: for, like_doing: like, against_doing: against}
  then-phrase: then later
  most-adjective-among: &most {superlative: most, least: least}
  most-adjective-alone: *most
  particle-control: go_on set_out
  modal-with-gap: can could
  rather-than-do: rather_than
  not-adjunct: rather_than instead_of
  as-done: than
  located: {home_to: home_to}
  preposition: as_far_as not_until based_on all_over all_across all_around
  predicative-preposition: all_over all_across all_around
  fronted-preposition: as_far_as all_over all_across all_around
  adjunct-relative:
    of: of_which of_whom
    against: against_which against_whom
    between: between_which between_whom
    behind: behind_which
    along: along_which
    across: across_which
    before: before_which
    near: near_which
    beyond: beyond_which
    above: above_which
    below: below_which
    towards: towards_which toward_which
    via: via_which

signatures:
  entailed upward: ensure go_on

classes:
  verb frames: particle-control idiom-clausal prepositional-control object-passive
  object-passive: have get want see keep leave
  inverted-verb: stand lie sit hang come rise run live follow remain
  said of questions: clear unclear known unknown certain uncertain obvious doubtful debatable debated disputed decided understood surprising irrelevant
  urging: order ask call promise vow pledge demand accuse invite advise recommend threaten
  taking measures: spend take last wait have need lose waste give get pay cost allow serve earn
  occasions: occasion age date point beginning start end past process
  naming: make
  # `to` after one of these may as well be a preposition.
  also with to: agree come get grow look serve apply help offer long yearn consent hate love like
  amounts alone: little much many few
  nouns of aims: >-
    aim goal idea purpose plan objective intention intent job role task point trick key way option
    solution priority mission strategy challenge hope alternative answer approach effect result step
    function duty ambition dream target focus policy practice rule method response reaction thing
  # A clause right after one of these says when, where, how or why.
  nouns of circumstance: >-
    way/in time/at moment/at minute/at day/on night/on year/in week/in place/in reason/because_of

conventions:
  captions:
    templates:
      adverb-of-adjunct: {cost: 50}
      contact-adjunct: {cost: 50}
      inverted-verb: {cost: 50}
      prepositional-control: {cost: 50}
      object-passive: {cost: 50}
      gapped-be: {cost: 50}
      than-adjunct: {cost: 50}
      but-adjunct: {cost: 50}
      predicative-doing: {cost: 50}
      part-of-them: {cost: 50}
      all-of-them: {cost: 50}
    remove:
      words:
        preposition: all_over all_across all_around
        predicative-preposition: all_over all_across all_around
