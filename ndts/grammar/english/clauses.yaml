# Prepositions, and what links one clause to another. A preposition or subordinator that is not
# listed here is an operator with no signature.
templates:
  preposition: {category: ((S\NP)\(S\NP))/QP, meaning: &relation λQ.λV.λx.RELATION(Q)(V(x))}
  verb-of: {category: ((S\NP)\(S\NP))/QP, meaning: *relation, cost: 1}
  complement-of: {category: ((S\NP)\(S\NP))/QP, meaning: *relation, cost: 1}
  predicative-preposition:
    category: '(S[adj]\NP)/QP'
    meaning: λQ.λx.λk.(e:event) × Q(λy.WORD(e,y)) × subj(e,x) × k(e)
    cost: 0.4
  located: {category: '(S[adj]\NP)/QP', meaning: "λQ.λx.λk.(e:event) × Q(λy.WORD(e,y)) × subj(e,x) × k(e)", cost: -0.5}
  fronted-preposition: {category: (S/S)/QP, meaning: RELATION, cost: 1}
  agent:
    category: '((S[pss]\NP)\(S[pss]\NP))/QP'
    meaning: λQ.λV.λx.λk.V(x)(λe.Q(λy.subj(e,y)) × k(e))
    cost: -1
  stranded-preposition: {category: (S\NP)\(S\NP), meaning: λV.λx.MODIFIER(V(x)), cost: 4}
  # `is referred to as`, `was dealt with`
  passive-preposition: {category: '(S[pss]\NP)\(S[pss]\NP)', meaning: λV.λx.MODIFIER(V(x)), cost: 0.5}
  preposition-with-gap: {category: ((S\NP)/NP)\(S\NP), meaning: λV.λy.λx.RELATION(λP.P(y))(V(x)), cost: 0.5}
  postposition: {category: ((S\NP)\(S\NP))\QP, meaning: *relation, cost: -1, operator: true}
  fronted-postposition: {category: (S/S)\QP, meaning: RELATION, cost: -0.5, operator: true}
  predicative-postposition:
    category: '(S[adj]\NP)\QP'
    meaning: λQ.λx.λk.(e:event) × Q(λy.WORD(e,y)) × subj(e,x) × k(e)
    cost: -0.5
    operator: true
  # `every day`, `last year`, `three times`
  time-adjunct: {category: ((S\NP)\(S\NP))\QP, meaning: *relation, cost: -0.8}
  fronted-time: {category: (S/S)\QP, meaning: RELATION}
  # `two hours after the fight` is after it by two hours.
  margin:
    category: (((S\NP)\(S\NP))/((S\NP)\(S\NP)))\QP
    meaning: λQ.λM.λV.λx.RELATION(Q)(M(V)(x))
    cost: -1
  fronted-margin: {category: ((S/S)/(S/S))\QP, meaning: λQ.λM.λS.RELATION(Q)(M(S)), cost: -1}
  predicative-margin: {category: '((S[adj]\NP)/(S[adj]\NP))\QP', meaning: *relation, cost: -0.5}
  without: {category: ((S\NP)\(S\NP))/QP, meaning: λQ.λV.λx.NEGATED_RELATION(Q)(V(x))}
  predicative-without:
    category: '(S[adj]\NP)/QP'
    meaning: λQ.λx.λk.¬((e:event) × Q(λy.WORD(e,y)) × subj(e,x) × k(e))
    cost: 0.4
  # The event holds, but one who works `as a nurse` or swims `like a fish` is with neither.
  preposition-of-kind:
    category: ((S\NP)\(S\NP))/QP
    meaning: &of-kind λQ.λV.λx.λk.V(x)(λe.WORD(e,λy.Q(λz.y = z)) × k(e))
    cost: -0.1
  # One can warn of a flood that never comes.
  intensional-preposition:
    category: ((S\NP)\(S\NP))/QP
    meaning: λQ.λV.λx.λk.V(x)(λe.in_view(e,Q(λy.WORD(e,y))) × k(e))
    cost: -0.5
  predicative-intensional:
    category: '(S[adj]\NP)/QP'
    meaning: λQ.λx.λk.(e:event) × in_view(e,Q(λy.WORD(e,y))) × subj(e,x) × k(e)
    cost: 0.4
  predicative-of-kind:
    category: '(S[adj]\NP)/QP'
    meaning: &is-of-kind λQ.λx.λk.(e:event) × WORD(e,λy.Q(λz.y = z)) × subj(e,x) × k(e)
    cost: 0.3
  # A town that runs out of clean water may still have water.
  out-of-kind: {category: ((S\NP)\(S\NP))/QP, meaning: *of-kind, cost: -0.5}
  predicative-out-of-kind: {category: '(S[adj]\NP)/QP', meaning: *is-of-kind, cost: 0.4}
  fronted-of-kind: {category: (S/S)/QP, meaning: "λQ.λS.λk.S(λe.WORD(e,λy.Q(λz.y = z)) × k(e))", cost: 0.9}
  as-adjective:
    category: ((S\NP)\(S\NP))/N[adj]
    meaning: λA.λV.λx.λk.V(x)(λe.WORD(e,λy.A(y)) × k(e))
    cost: 1.5
  # `despite the rain` is outside the negation of its clause.
  reason: {category: '(S[main]\S)/QP', meaning: &reason "λQ.λS.λk.S(k) × Q(λy.WORD(y,S(λd.⊤)))", cost: -1.5}
  fronted-reason: {category: "(S[main]/S)/QP", meaning: *reason, cost: -1}
  # Neither the clause nor the noun phrase holds: `according to a witness`, `in a dream`.
  opaque-preposition: {category: '(S[main]\S)/QP', meaning: &opaque "λQ.λS.λk.WORD(λy.Q(λz.y = z),S(k))", cost: -1}
  fronted-opaque-preposition: {category: "(S[main]/S)/QP", meaning: *opaque, cost: -1}
  preverbal-opaque-preposition:
    category: ((S\NP)/(S\NP))/QP
    meaning: &opaque-in-clause λQ.λV.λx.λk.WORD(λy.Q(λz.y = z),V(x)(k))
    cost: -0.5
  postverbal-opaque-preposition: {category: ((S\NP)\(S\NP))/QP, meaning: *opaque-in-clause, cost: 0.5}
  than-phrase: {category: ((S\NP)\(S\NP))/QP, meaning: *opaque-in-clause, cost: 3}
  fronted-without: {category: "(S[main]/S)/QP", meaning: *opaque}
  in-the-event-of: {category: '(S[main]\S)/QP', meaning: &event-of λQ.IF(EXISTENCE(Q)), cost: -2.5}
  fronted-in-the-event-of: {category: "(S[main]/S)/QP", meaning: *event-of, cost: -2.5}

  # Adjuncts whose subject is that of the clause
  participial-adjunct: {category: '((S\NP)\(S\NP))\(S[ng]\NP)', meaning: &meanwhile λW.λV.λx.λk.V(x)(λe.W(x)(λd.⊤) × k(e)), cost: 1}
  passive-adjunct: {category: '((S\NP)\(S\NP))\(S[pss]\NP)', meaning: *meanwhile, cost: 1.5}
  free-adjunct: {category: '((S[dcl]\NP)\(S[dcl]\NP))\(S[adj]\NP)', meaning: λW.λV.λx.λk.V(x)(k) × W(x)(λe.⊤), cost: 2}
  fronted-participle:
    category: '((S[dcl]/(S[dcl]\NP))/QP)\(S[adj]\NP)'
    meaning: λW.λQ.λV.λk.Q(λx.W(x)(λe.⊤) × V(x)(k))
    cost: 1.5
  supposed-participle:
    category: '((S[dcl]/(S[dcl]\NP))/QP)\(S[adj]\NP)'
    meaning: λW.λQ.λV.λk.Q(λx.OPAQUE_LINK(W(x))(V(x))(k))
  fronted-adjunct:
    category: '((S[dcl]/(S[dcl]\NP))/QP)\((S\NP)\(S\NP))'
    meaning: λM.λQ.λV.λk.Q(λx.M(V)(x)(k))
    cost: 1.2
  medial-adjunct: {category: '((S\NP)/(S\NP))\((S\NP)\(S\NP))', meaning: λM.M, cost: 1.2}
  purpose:
    category: '((S\NP)\(S\NP))\(S[to]\NP)'
    meaning: λW.λV.λx.λk.V(x)(λe.in_order_to(e,W(x)(λd.⊤)) × k(e))
    cost: 1
  while-doing:
    category: '((S\NP)\(S\NP))/(S[adj]\NP)'
    meaning: λW.λV.λx.λk.V(x)(λe.W(x)(λd.WORD(e,d)) × k(e))
  before-doing: {category: '((S\NP)\(S\NP))/(S[ng]\NP)', meaning: λW.λV.λx.COMPLEMENT(W(x))(V(x)), cost: 0.7}
  # `as planned`, `as was done in Spain`
  as-done:
    category: '((S\NP)\(S\NP))/(S[pss]\NP)'
    meaning: &as-done λW.λV.λx.COMPLEMENT(λk.(y:entity) × W(y)(k))(V(x))
  as-happens: {category: '((S\NP)\(S\NP))/(S[dcl]\NP)', meaning: *as-done, cost: 1}
  without-doing: {category: '((S\NP)\(S\NP))/(S[ng]\NP)', meaning: λW.λV.λx.λk.V(x)(λe.¬W(x)(λd.⊤) × k(e))}
  # `if asked`, `unless necessary`: the missing subject may be any of several.
  if-so: {category: '((S\NP)\(S\NP))/(S[adj]\NP)', meaning: λW.λV.λx.OPAQUE_LINK(W(x))(V(x)), cost: 1}

  # Coordination
  and: {category: CONJ, meaning: AND}
  group-and:
    category: (QP\QP)/QP
    meaning: λR.λQ.λP.(g:entity) × Q(λx.member(x,g)) × R(λy.member(y,g)) × P(g)
    cost: -2.5
  comma: {category: CONJ, meaning: AND, cost: 1}
  comma-alone: {category: CONJ, meaning: AND, cost: 3.5}
  stop: {category: CONJ, meaning: AND}
  or: {category: CONJ, meaning: OR}
  comma-or: {category: CONJ, meaning: OR, cost: 0.5}
  nor: {category: CONJ, meaning: λA.λB.A × ¬B}
  correlative: {category: QP/QP, meaning: λQ.Q, cost: -1, operator: true}
  either: {category: (S\NP)/(S\NP), meaning: λV.V, cost: -1}
  either-modifier: {category: (N/N)/(N/N), meaning: λM.M}
  either-clause: {category: S/S, meaning: λS.S, cost: -0.5}
  either-adjunct: {category: ((S\NP)\(S\NP))/((S\NP)\(S\NP)), meaning: λM.M, cost: -0.5}
  then: {category: S/S, meaning: λS.S, cost: -1}

  # Subordinate clauses that hold
  subordinator: {category: '(S\S)/S[dcl]', meaning: &when "λA.λB.λk.B(λe.A(λd.WORD(e,d)) × k(e))", cost: 0.3}
  verb-subordinator: {category: '((S\NP)\(S\NP))/S[dcl]', meaning: "λA.λV.λx.λk.V(x)(λe.A(λd.WORD(e,d)) × k(e))"}
  fronted-subordinator: {category: "(S/S)/S[dcl]", meaning: EVENT_LINK}
  # The same where a negation or a quantifier hides an event.
  clause-link: {category: '(S\S)/S[dcl]', meaning: "λA.λB.λk.B(k) × A(λd.⊤) × WORD(B(λe.⊤),A(λd.⊤))"}
  fronted-clause-link: {category: "(S/S)/S[dcl]", meaning: "λA.λB.λk.A(λd.⊤) × B(k) × WORD(B(λe.⊤),A(λd.⊤))"}
  # `…, which is not true`
  which-denied: {category: '(S[main]\S)/(S[dcl]\NP)', meaning: "λV.λS.λk.(x:entity) × content(x,S(k)) × V(x)(λe.⊤)", cost: -5}
  which-clause: {category: '(S\S)/(S[dcl]\NP)', meaning: "λV.λS.λk.S(k) × (x:entity) × content(x,S(λd.⊤)) × V(x)(λe.⊤)", cost: 3}

  # Those that need not hold
  purpose-clause: {category: '(S\S)/S[dcl]', meaning: COMPLEMENT, cost: 0.2}
  verb-purpose-clause: {category: '((S\NP)\(S\NP))/S[dcl]', meaning: λA.λV.λx.COMPLEMENT(A)(V(x))}
  fronted-purpose-clause: {category: "(S/S)/S[dcl]", meaning: COMPLEMENT}
  if: {category: '(S[main]\S)/S[dcl]', meaning: IF, cost: -0.5}
  fronted-if: {category: "(S[main]/S)/S[dcl]", meaning: IF}
  # Below a subject that its pronouns can then refer to: `every student passes if she studies`.
  if-below-subject: {category: '((S[dcl]\QP)\(S[dcl]\NP))/S[dcl]', meaning: λA.λV.λQ.λk.Q(λx.IF(A)(V(x))(k)), cost: -2}
  unless: {category: '(S[main]\S)/S[dcl]', meaning: UNLESS}
  fronted-unless: {category: "(S[main]/S)/S[dcl]", meaning: UNLESS}
  unless-below-subject: {category: '((S[dcl]\QP)\(S[dcl]\NP))/S[dcl]', meaning: λA.λV.λQ.λk.Q(λx.UNLESS(A)(V(x))(k)), cost: -1.5}
  only-if: {category: '(S[main]\S)/S[dcl]', meaning: ONLY_IF}
  fronted-only-if: {category: "(S[main]/S)/S[dcl]", meaning: ONLY_IF}
  only-if-below-subject: {category: '((S[dcl]\QP)\(S[dcl]\NP))/S[dcl]', meaning: λA.λV.λQ.λk.Q(λx.ONLY_IF(A)(V(x))(k)), cost: -1.5}
  iff: {category: '(S[main]\S)/S[dcl]', meaning: "λA.λB.λk.(B(k) → A(λd.⊤)) × (A(λd.⊤) → B(k))"}
  fronted-iff: {category: "(S[main]/S)/S[dcl]", meaning: IFF}
  iff-below-subject: {category: '((S[dcl]\QP)\(S[dcl]\NP))/S[dcl]', meaning: λA.λV.λQ.λk.Q(λx.IFF(A)(V(x))(k)), cost: -1.5}
  # `Critics: the dam is unsafe`, and `Pay the rent and you can stay`
  source: {category: '(S[main]/S)\QP', meaning: OPERATOR_OF, cost: -3}
  imperative-condition:
    category: '(S[main]/S)\(S[b]\NP)'
    meaning: λV.OPAQUE_LINK(λk.(x:entity) × V(x)(k))
    cost: -1
  should-one: {category: '((S[main]/S)/(S[b]\NP))/QP', meaning: &inverted-if λQ.λV.IF(λk.Q(λx.V(x)(k)))}
  had-one: {category: '((S[main]/S)/(S[pt]\NP))/QP', meaning: *inverted-if}
  were-one: {category: '((S[main]/S)/(S[adj]\NP))/QP', meaning: *inverted-if}
  were-one-to: {category: '((S[main]/S)/(S[to]\NP))/QP', meaning: *inverted-if}
  if-one-should: {category: '((S[main]\S)/(S[b]\NP))/QP', meaning: *inverted-if, cost: 0.5}
  repeated-if: {category: "S[dcl]/S[dcl]", meaning: λS.S}
  opaque-link: {category: '(S[main]\S)/S[dcl]', meaning: OPAQUE_LINK}
  alternatively: {category: "S[main]/S", meaning: OPERATOR}
  fronted-opaque-link: {category: "(S[main]/S)/S[dcl]", meaning: OPAQUE_LINK}
  # An operator that covers its sentence can stand inside another, at a price.
  embedded: {category: 'S[dcl]\S[main]', meaning: λS.S, cost: 2}

  # Clauses as arguments
  that: {category: "S[em]/S[dcl]", meaning: λS.S}
  that-operator: {category: "S[em]/S[main]", meaning: λS.S}
  that-with-gap: {category: "(S[dcl]/NP)/(S[dcl]/NP)", meaning: λS.S}
  silent-that: {category: 'S[em]\S[dcl]', meaning: λS.S, cost: 0.8}
  silent-that-operator: {category: 'S[em]\S[main]', meaning: λS.S, cost: 0.8}
  question-word: {category: "QP/S[dcl]", meaning: "λS.SOME(λx.WORD(x,S(λe.⊤)))", cost: 0.8}
  how-adjective: {category: "(QP/S[dcl])/N[adj]", meaning: "λA.λS.SOME(λx.WORD(x,λy.A(y),S(λe.⊤)))", cost: 1}
  which-subject:
    category: '(QP/(S[dcl]\NP))/N'
    meaning: &which "λN.λV.SOME(λx.WORD(x,λy.N(y) × V(y)(λe.⊤)))"
    cost: 0.5
  which-object: {category: '(QP/(S[dcl]/NP))/N', meaning: *which}
  how-to: {category: 'QP/(S[to]\NP)', meaning: &doing "λV.SOME(λx.WORD(x,(y:entity) × V(y)(λe.⊤)))"}
  gerund: {category: 'QP\(S[ng]\NP)', meaning: *doing, cost: 2}
  infinitive: {category: 'QP\(S[to]\NP)', meaning: *doing, cost: 2.5}
  clause-as-subject: {category: 'QP\S[em]', meaning: "λS.SOME(λx.content(x,S(λe.⊤)))", cost: 2}

  # A clause that reports the rest of its sentence: `…, critics claim`.
  report-after: {category: '(S[main]\S)\S[dcl]', meaning: &report "λR.λS.λk.R(λe.WORD(e,S(k)))", cost: -6}
  report-before: {category: '(S[main]/S)\S[dcl]', meaning: *report, cost: -4.5}
  report-within: {category: '((S[dcl]\NP)/(S[dcl]\NP))\S[dcl]', meaning: "λR.λV.λx.λk.R(λe.WORD(e,V(x)(k)))", cost: -6}
  report-between: {category: '((S[main]/S)\S)\S[dcl]', meaning: "λR.λA.λB.λk.R(λe.WORD(e,A(λd.⊤) × B(k)))", cost: -6}
  as-reported: {category: "S[dcl]/S[dcl]", meaning: λS.S}

  # What is not a statement
  question: {category: 'S[main]\S', meaning: OPERATOR}
  asked-adjunct: {category: S/S, meaning: OPERATOR, cost: 0.5}
  asked-subject: {category: QP, meaning: SOME(NOUN)}
  imperative: {category: 'S[dcl]\(S[b]\NP)', meaning: "λV.λk.imperative((x:entity) × V(x)(k))", cost: 4}
  let-us: {category: 'S[dcl]/(S[b]\NP)', meaning: "λV.λk.imperative(PRONOUN(λx.V(x)(k)))", cost: -1}
  negative-imperative: {category: 'S[dcl]/(S[b]\NP)', meaning: "λV.λk.imperative(¬((x:entity) × V(x)(k)))", cost: 1}
  fragment: {category: 'S[frg]\QP', meaning: EXISTENCE, cost: 6, fallback: fragment-with-state}
  fragment-with-state: {category: 'S[frg]\QP', meaning: "λQ.λk.Q(λx.(e:event) × be(e) × subj(e,x) × k(e))"}

  # The last resort. Words that make no phrase could be a hedge, so the clause is opaque under them.
  unanalysed-before: {category: "S[main]/S[dcl]", meaning: OPERATOR, cost: 12}
  unanalysed-after: {category: 'S[main]\S[dcl]', meaning: OPERATOR, cost: 12}
  unanalysed-within: {category: (S\NP)/(S\NP), meaning: λV.λx.OPERATOR(V(x)), cost: 12}

words:
  preposition: &prepositions >-
    in on at with by for from to into onto through over under underneath beneath below above near
    behind beside besides between among amongst amid amidst across along alongside around against
    down up off inside outside toward towards versus vs astride past atop aboard upon within during
    after before about like as beyond throughout via out opposite until till despite per thru since
    round following including regarding concerning in_front_of on_top_of next_to close_to
    out_of off_of inside_of outside_of because_of ahead_of due_to owing_to thanks_to prior_to such_as
    along_with together_with in_spite_of in_addition_to on_behalf_of by_means_of as_a_result_of
    with_respect_to with_regard_to as_of as_for up_to regardless_of north_of south_of east_of west_of
    northeast_of northwest_of southeast_of southwest_of on_account_of as_early_as as_late_as as_recently_as
  predicative-preposition: *prepositions
  located: {in: located_in situated_in, on: located_on situated_on, at: located_at situated_at, near: located_near situated_near}
  fronted-preposition: *prepositions
  stranded-preposition: *prepositions
  passive-preposition: {to: to, verb_of: of, on: on upon, for: for, with: with, at: at, about: about, into: into, after: after}
  preposition-with-gap: in on at with by for from to into about of through
  verb-of: {from: from_of, made_of: of}
  complement-of: {verb_of: of}
  agent: by
  postposition: &postpositions ago later earlier away apart
  fronted-postposition: *postpositions
  predicative-postposition: *postpositions
  without: &without {with: without sans with_no}
  predicative-without: *without
  preposition-of-kind: &kinds as like unlike instead_of rather_than in_place_of in_lieu_of in_search_of in_need_of in_favor_of in_favour_of in_exchange_for in_return_for
  predicative-of-kind: *kinds
  intensional-preposition: {verb_of: of, with: with, for: for, against: against, about: about, from: from}
  predicative-intensional: about
  out-of-kind: out_of
  predicative-out-of-kind: out_of
  fronted-of-kind: *kinds
  as-adjective: as
  reason: &reasons on_account_of despite in_spite_of because_of due_to owing_to thanks_to as_a_result_of regardless_of
  fronted-reason: *reasons
  opaque-preposition: &opaque-prepositions >-
    according_to as_per in_the_words_of in_the_eyes_of in_the_view_of in_the_opinion_of judging_by
    judging_from going_by in_the_event_of in_case_of in_the_case_of in_cases_of on_condition_of
    in_the_absence_of for_lack_of but_for barring pending failing absent subject_to depending_on
    depending_upon contingent_on conditional_on given assuming except except_for except_in except_on
    except_at except_during excepting excluding apart_from aside_from other_than save_for
    with_the_exception_of short_of in_terms_of compared_to compared_with relative_to
    contrary_to notwithstanding to_judge_by to_judge_from
  fronted-opaque-preposition: *opaque-prepositions
  preverbal-opaque-preposition: *opaque-prepositions
  postverbal-opaque-preposition: *opaque-prepositions
  than-phrase: than
  fronted-without: without
  in-the-event-of: &events in_the_event_of in_case_of
  fronted-in-the-event-of: *events
  while-doing: while whilst after although though
  before-doing: >-
    before by for from of about at in on with into to as than since despite besides upon through
    against towards toward instead_of rather_than prior_to in_addition_to
  as-done: as
  as-happens: as
  without-doing: without
  if-so: as if unless when whenever once until where only_if only_when except_when even_if as_if as_though

  and: and but and_then then as_well_as yet plus but_also whereas
  group-and: and
  comma: ","
  comma-alone: ","
  stop: "."
  or: "or nor or_else or_if_not or_,_if_not"
  comma-or: ","
  nor: nor and_neither but_neither
  correlative: &correlatives either both not_only not_just
  either: *correlatives
  either-modifier: *correlatives
  either-clause: *correlatives
  either-adjunct: *correlatives
  opener: and but so yet plus
  then: then

  subordinator: &subordinators while whilst as when because after since although though even_though so where once now_that as_soon_as by_the_time just_as
  verb-subordinator: *subordinators
  fronted-subordinator: *subordinators
  clause-link: &links while whilst as when because after since although though even_though so where once now_that as_soon_as whereas in_that
  fronted-clause-link: *links
  which-clause: which
  which-denied: which
  purpose-clause: &open-clauses so_that in_order_that such_that before until till as_if as_though like than after as_soon_as by_the_time
  verb-purpose-clause: *open-clauses
  fronted-purpose-clause: *open-clauses
  if: &conditions >-
    if when whenever once where wherever provided provided_that providing providing_that as_long_as
    so_long_as on_condition_that on_the_condition_that in_the_event_that in_cases_where
    assuming assuming_that supposing supposing_that every_time each_time any_time anytime
  fronted-if: *conditions
  if-below-subject: *conditions
  unless: &exceptions unless except_if except_when except_where
  fronted-unless: *exceptions
  unless-below-subject: *exceptions
  only-if: &necessary only_if only_when only_where
  fronted-only-if: *necessary
  only-if-below-subject: *necessary
  iff: &equivalences if_and_only_if iff exactly_when when_and_only_when
  fronted-iff: *equivalences
  iff-below-subject: *equivalences
  should-one: should
  if-one-should: should
  repeated-if: if
  source: {according_to: ","}
  imperative-condition: {and_then: and, or_else: or}
  had-one: had
  were-one: were
  were-one-to: were
  opaque-link: &opaque-links >-
    even_if even_when whether whether_or_not in_case just_in_case lest given given_that granted_that
    except except_that save_that insofar_as inasmuch_as as_far_as so_far_as to_the_extent_that
    depending_on_whether regardless_of_whether no_matter_whether no_matter_what whatever
  fronted-opaque-link: *opaque-links
  alternatively: {alternatively: or}
  that: that
  that-operator: that
  that-with-gap: that
  question-word: {whether: whether if whether_or_not, how: how, why: why, place_where: where, time_when: when, how_many: how_many, how_much: how_much}
  which-subject: &asking {which: which what, how_many_of: how_many, how_much_of: how_much}
  which-object: *asking
  how-adjective: {how_much: how}
  how-to: {how_to: how, what_to: what, where_to: where, when_to: when, whether_to: whether whether_or_not}
  as-reported: as or_so so
  question: {question: "?", quotation: '"'}
  asked-adjunct: why how where when what
  asked-subject: who what which
  let-us: {we: "let_'s let_us"}
  negative-imperative: do_not never

signatures:
  # What a question word other than `whether` asks about is taken to be so.
  presupposed nonmonotone: why place_where time_when
  open upward: >-
    often frequently sometimes occasionally regularly according_to
    in_view in_order_to for_doing of_doing doing imperative
  entailed nonmonotone: even_if whether_or_not

classes:
  # In the present or the future, these state a condition, and not that their clause holds.
  habitual links: when where once after as_soon_as by_the_time
  # These state a condition only then.
  also temporal: when where once
  # These link two events in time or place, and may stand inside a negation.
  temporal links: while whilst as when after where once as_soon_as by_the_time just_as
  # A phrase such as `in Kim's dream` or `under the plan` moves its clause to another world.
  worlds: dream nightmare imagination fantasy opinion view estimation judgment judgement eye mind
  worlds when fronted: >-
    story novel book film movie play tale legend myth fable fiction game simulation scenario model
    theory hypothesis version account telling picture painting plan proposal bill draft forecast
    projection estimate assumption interpretation reading world future case event circumstance
    standard measure definition law knowledge recollection mythology folklore
    lore fantasy imagination eye report word testimony statement admission reckoning calculation
    allegation claim rumor rumour belief tradition doctrine religion sense absence
  sources: estimate account reckoning calculation report measure standard admission rumor rumour
  # After these verbs, the preposition's indefinite object need not exist. That of `about` never need.
  verbs with a view: >-
    accuse/of suspect/of acquit/of clear/of convict/of warn/of speak/of talk/of hear/of tell/of
    deprive/of charge/with threaten/with mistake/for pass/for vote/for save/for test/for screen/for
    check/for qualify/for train/for push/for press/for lobby/for fight/for argue/for beg/for
    appeal/for brace/for bid/for opt/for sue/for budget/for vote/against warn/against protect/against
    guard/against insure/against defend/against campaign/against argue/against advise/against
    decide/against vaccinate/against protest/against save/from protect/from shield/from spare/from
    refrain/from abstain/from exempt/from run/out_of
  # `killed Lee in the film`, unless the verb is one of `appearing`.
  works of fiction: film movie novel story tale fable legend myth cartoon simulation
  appearing: >-
    appear star act feature play be use include mention describe depict portray show see hear find
    cast perform work invest participate interest believe involve
  # `as portrayed in the film` names a source.
  viewing: >-
    tell describe depict portray perceive view interpret envisage envision conceive judge measure
    define rumor rumour recount relate represent present picture prophesy foretell translate
  # Before a clause in the present, the passive participle of one of these may be its condition.
  supposable: >-
    take leave use eat drink swallow inhale apply treat handle keep store heat cook mix combine
    expose see view consider compare measure judge do put ask elect
  # The conjuncts after one of these, or after its `of`, are taken together.
  combining: mix blend combine compare confuse connect link unite consist compose comprise
  # `of` after one of these gives the material.
  making: make build construct compose consist form craft fashion weave knit
  # With one of these, what is said of `Kim and Ada` need not hold of each.
  collective markers: >-
    together altogether jointly collectively combined respectively in_total in_all between_them
    between_us each_other one_another
  groups of people: couple pair duo team family partnership match
  # Before a clause that is not about one past or current event, a phrase with one of these may be
  # a condition or a source, as `in an emergency` is. It is not if it names a time or a place.
  framing prepositions: in on at under by to for from per with within
  place nouns: >-
    room house home building kitchen garden yard barn park street road square town city village
    country region area world land field forest wood mountain hill valley river lake sea ocean beach
    island coast desert sky ground floor wall table corner center centre middle north south east west
    school office shop store market station airport hospital church library restaurant distance
    background foreground front back top bottom left right train bus ship boat plane site camp border
    capital province district county bank shore bay harbour harbor port hall museum university college
    prison
  modals: "can could may might must shall should will would 'll 'd"
  be: "is are was were am be been being 's 're 'm"
