# Verbs and auxiliaries. The clause that a verb takes is opaque unless the verb has a signature.
templates:
  intransitive: {category: S\NP, meaning: "λx.λk.(e:event) × WORD(e) × subj(e,x) × k(e)", cost: 0.3}
  transitive:
    category: (S\NP)/NP
    meaning: λy.λx.λk.(e:event) × WORD(e) × subj(e,x) × obj(e,y) × k(e)
  ditransitive:
    category: ((S\NP)/NP)/NP
    meaning: λz.λy.λx.λk.(e:event) × WORD(e) × subj(e,x) × obj(e,y) × iobj(e,z) × k(e)
    cost: 1
  # One can seek a unicorn though there is none.
  intensional:
    category: (S\NP)/QP
    meaning: λQ.λx.λk.(e:event) × WORD(e) × subj(e,x) × comp(e,Q(λy.obj(e,y))) × k(e)
    cost: -0.2
  # One can hate cold coffee and not coffee.
  kind-object:
    category: (S\NP)/QP
    meaning: λQ.λx.λk.(e:event) × WORD(e) × subj(e,x) × of_kind(e,λy.Q(λz.y = z)) × k(e)
    cost: -0.2
  intensional-passive:
    category: '(S[dcl]\QP)/(S[adj]\NP)'
    meaning: λV.λQ.λk.WORD(Q(λx.V(x)(k)))
    cost: -2
  intensional-control:
    category: '((S\NP)/(S[to]\NP))/QP'
    meaning: λQ.λV.λx.λk.(e:event) × WORD(e) × subj(e,x) × comp(e,Q(λy.V(y)(λd.⊤))) × k(e)
    cost: -1.5
  intensional-ditransitive:
    category: ((S\NP)/QP)/NP
    meaning: λz.λQ.λx.λk.(e:event) × WORD(e) × subj(e,x) × comp(e,Q(λy.obj(e,y))) × iobj(e,z) × k(e)
    cost: -0.2
  negative-intensional:
    category: (S\NP)/QP
    meaning: λQ.λx.λk.(e:event) × WORD(e) × subj(e,x) × comp(e,¬Q(λy.obj(e,y))) × k(e)
    cost: -0.2
  lack: {category: (S\NP)/QP, meaning: "λQ.λx.λk.¬Q(λy.(e:event) × WORD(e) × subj(e,x) × obj(e,y) × k(e))", cost: -0.2}
  subject-control:
    category: '(S\NP)/(S[to]\NP)'
    meaning: &control λV.λx.λk.(e:event) × WORD(e) × subj(e,x) × comp(e,V(x)(λd.⊤)) × k(e)
    cost: -0.3
  gerund-control: {category: '(S\NP)/(S[ng]\NP)', meaning: *control}
  any-gerund-control: {category: '(S\NP)/(S[ng]\NP)', meaning: *control, cost: 1.2}
  bare-control: {category: '(S\NP)/(S[b]\NP)', meaning: *control, cost: 2}
  raising: {category: '(S\NP)/(S[to]\NP)', meaning: λV.λx.OPERATOR(V(x)), cost: -0.8}
  implicative: {category: '(S\NP)/(S[to]\NP)', meaning: "λV.λx.λk.WORD(x,V(x)(λd.⊤)) × V(x)(k)", cost: -0.3}
  negative-implicative: {category: '(S\NP)/(S[to]\NP)', meaning: "λV.λx.λk.WORD(x,V(x)(λd.⊤)) × ¬V(x)(k)", cost: -0.3}
  linking:
    category: '(S\NP)/N[adj]'
    meaning: &linking λA.λx.λk.(e:event) × WORD(e) × subj(e,x) × comp(e,A(x)) × k(e)
  # One who `goes bankrupt` need not go, nor one who `looks happy` look.
  figurative-linking: {category: '(S\NP)/N[adj]', meaning: *linking}
  linking-participle: {category: '(S\NP)/(S[pss]\NP)', meaning: *control, cost: 0.3}
  get: {category: '(S\NP)/(S[pss]\NP)', meaning: λV.λx.MODIFIER(V(x))}
  object-control:
    category: '((S\NP)/(S[to]\NP))/NP'
    meaning: &object-control >-
      λy.λV.λx.λk.(e:event) × WORD(e) × subj(e,x) × obj(e,y) × comp(e,V(y)(λd.⊤)) × k(e)
    cost: -0.3
  small-clause: {category: '((S\NP)/(S[b]\NP))/NP', meaning: *object-control, cost: 0.5}
  object-participle: {category: '((S\NP)/(S[ng]\NP))/NP', meaning: *object-control, cost: 0.8}
  object-gerund: {category: '((S\NP)/(S[of]\NP))/NP', meaning: *object-control, cost: -0.5}
  prevention:
    category: '((S\NP)/(S[from]\NP))/NP'
    meaning: λy.λV.λx.λk.(e:event) × WORD(e) × subj(e,x) × obj(e,y) × comp(e,¬V(y)(λd.⊤)) × k(e)
    cost: -0.5
  resultative:
    category: '((S\NP)/N[adj])/NP'
    meaning: λy.λA.λx.λk.(e:event) × WORD(e) × subj(e,x) × obj(e,y) × comp(e,A(y)) × k(e)
    cost: 0.6
  naming:
    category: ((S\NP)/QP)/NP
    meaning: λy.λQ.λx.λk.(e:event) × WORD(e) × subj(e,x) × obj(e,y) × comp(e,Q(λz.y = z)) × k(e)
    cost: 0.7
  clausal:
    category: '(S\NP)/S[em]'
    meaning: &clausal λS.λx.λk.(e:event) × WORD(e) × subj(e,x) × comp(e,S(λd.⊤)) × k(e)
    cost: -0.3
  any-clausal: {category: '(S\NP)/S[em]', meaning: *clausal, cost: 0.7}
  # The relative clause's gap is in this verb's clause: `a man who Ann said had left`.
  bridge-to-subject:
    category: '((S\NP)/NP)/(S[dcl]\NP)'
    meaning: &bridge λV.λy.λx.λk.(e:event) × WORD(e) × subj(e,x) × comp(e,V(y)(λd.⊤)) × k(e)
    cost: -1
  bridge-to-object: {category: '((S\NP)/NP)/(S[dcl]/NP)', meaning: *bridge, cost: -1}
  telling:
    category: '((S\NP)/S[em])/NP'
    meaning: λy.λS.λx.λk.(e:event) × WORD(e) × subj(e,x) × obj(e,y) × comp(e,S(λd.⊤)) × k(e)
    cost: -0.3
  # `said the engineer`
  inverted-report: {category: "S[dcl]/QP", meaning: "λQ.λk.Q(λx.(e:event) × WORD(e) × subj(e,x) × k(e))"}

  passive: {category: 'S[pss]\NP', meaning: "λy.λk.(e:event) × WORD(e) × obj(e,y) × k(e)"}
  passive-ditransitive:
    category: '(S[pss]\NP)/NP'
    meaning: λy.λz.λk.(e:event) × WORD(e) × obj(e,y) × iobj(e,z) × k(e)
    cost: 1
  passive-control:
    category: '(S[pss]\NP)/(S[to]\NP)'
    meaning: &passive-control λV.λy.λk.(e:event) × WORD(e) × obj(e,y) × comp(e,V(y)(λd.⊤)) × k(e)
    cost: -0.3
  passive-participle: {category: '(S[pss]\NP)/(S[ng]\NP)', meaning: *passive-control}
  passive-gerund: {category: '(S[pss]\NP)/(S[of]\NP)', meaning: *passive-control, cost: -0.5}
  passive-prevention:
    category: '(S[pss]\NP)/(S[from]\NP)'
    meaning: λV.λy.λk.(e:event) × WORD(e) × obj(e,y) × comp(e,¬V(y)(λd.⊤)) × k(e)
    cost: -0.5
  passive-resultative:
    category: '(S[pss]\NP)/N[adj]'
    meaning: λA.λy.λk.(e:event) × WORD(e) × obj(e,y) × comp(e,A(y)) × k(e)
  passive-naming:
    category: '(S[pss]\NP)/QP'
    meaning: λQ.λy.λk.(e:event) × WORD(e) × obj(e,y) × comp(e,Q(λz.y = z)) × k(e)
  # `a dog called Rex` is Rex.
  passive-named: {category: '(S[pss]\NP)/NP', meaning: "λz.λy.λk.y = z × (e:event) × WORD(e) × obj(e,y) × k(e)", cost: -1.2}
  passive-telling:
    category: '(S[pss]\NP)/S[em]'
    meaning: λS.λy.λk.(e:event) × WORD(e) × obj(e,y) × comp(e,S(λd.⊤)) × k(e)

  # Auxiliaries
  be: {category: '(S[dcl]\NP)/(S[adj]\NP)', meaning: λV.V}
  bare-be: {category: '(S[b]\NP)/(S[adj]\NP)', meaning: λV.V}
  being: {category: '(S[ng]\NP)/(S[adj]\NP)', meaning: λV.V}
  been: {category: '(S[pt]\NP)/(S[adj]\NP)', meaning: λV.V}
  copula-with-gap: {category: '(S[dcl]\NP)/NP', meaning: λy.λx.λk.x = y, cost: 1.5, fallback: copula-with-state}
  copula-with-state:
    category: '(S[dcl]\NP)/NP'
    meaning: λy.λx.λk.x = y × (e:event) × be(e) × subj(e,x) × k(e)
  be-to: {category: '(S[dcl]\NP)/(S[to]\NP)', meaning: &modal λV.λx.OPERATOR(V(x)), cost: 0.5, operator: false}
  have: {category: '(S[dcl]\NP)/(S[pt]\NP)', meaning: λV.V}
  bare-have: {category: '(S[b]\NP)/(S[pt]\NP)', meaning: λV.V}
  having: {category: '(S[ng]\NP)/(S[pt]\NP)', meaning: λV.V}
  do: {category: '(S[dcl]\NP)/(S[b]\NP)', meaning: λV.V, cost: 1}
  negated-do: {category: '(S[dcl]\NP)/(S[b]\NP)', meaning: λV.λx.NEGATION(V(x)), cost: -0.5}
  modal: {category: '(S[dcl]\NP)/(S[b]\NP)', meaning: *modal}
  negated-modal: {category: '(S[dcl]\NP)/(S[b]\NP)', meaning: λV.λx.NEGATED_OPERATOR(V(x)), cost: -0.5}
  modal-of-negation: {category: '(S[dcl]\NP)/(S[b]\NP)', meaning: λV.λx.OPERATOR(NEGATION(V(x))), cost: -0.5}
  used-to: {category: '(S[dcl]\NP)/(S[b]\NP)', meaning: *modal, cost: -0.5}
  about-to: {category: '(S[adj]\NP)/(S[b]\NP)', meaning: *modal, cost: -0.5}
  unable-to: {category: '(S[adj]\NP)/(S[b]\NP)', meaning: λV.λx.NEGATED_OPERATOR(V(x)), cost: -0.5}
  to: {category: '(S[to]\NP)/(S[b]\NP)', meaning: λV.V}
  for-to: {category: '((S[to]\NP)/(S[to]\NP))/QP', meaning: λQ.λV.λx.λk.Q(λy.V(y)(k)), cost: 0.7}
  from-doing: {category: '(S[from]\NP)/(S[ng]\NP)', meaning: λV.V}
  of-doing: {category: '(S[of]\NP)/(S[ng]\NP)', meaning: λV.V}
  # `ellipsis.py` offers these, and reference.yaml has their kin.
  elided: {category: 'S[dcl]\NP', meaning: "λx.λk.(e:event) × WORD(e) × subj(e,x) × k(e)", cost: 4}
  elided-not: {category: 'S[dcl]\NP', meaning: "λx.λk.¬((e:event) × WORD(e) × subj(e,x) × k(e))", cost: 3}

  # What may follow `be`
  progressive: {category: '(S[adj]\NP)\(S[ng]\NP)', meaning: λV.V}
  passive-predicate: {category: '(S[adj]\NP)\(S[pss]\NP)', meaning: λV.V, cost: 0.2}
  adjectival-predicate: {category: '(S[adj]\NP)\N[adj]', meaning: λA.λx.λk.A(x), cost: 0.8, fallback: adjectival-predicate-with-state}
  adjectival-predicate-with-state:
    category: '(S[adj]\NP)\N[adj]'
    meaning: λA.λx.λk.A(x) × (e:event) × be(e) × subj(e,x) × k(e)
  nominal-predicate: {category: '(S[adj]\NP)\QP', meaning: λQ.λx.λk.Q(λy.x = y), cost: 1.5, fallback: nominal-predicate-with-state}
  nominal-predicate-with-state:
    category: '(S[adj]\NP)\QP'
    meaning: λQ.λx.λk.Q(λy.x = y × (e:event) × be(e) × subj(e,x) × k(e))
  clausal-predicate: {category: '(S[adj]\NP)\S[em]', meaning: "λS.λx.λk.content(x,S(k))", cost: 1}

  # `there`, and `it` that stands for a clause
  there-is: {category: "S[dcl]/QP", meaning: EXISTENCE, cost: -0.5, fallback: there-is-with-state}
  there-is-with-state:
    category: S[dcl]/QP
    meaning: λQ.λk.Q(λx.(e:event) × be(e) × subj(e,x) × k(e))
  there-is-no: {category: "S[dcl]/QP", meaning: λQ.NEGATION(EXISTENCE(Q)), cost: -0.5}
  there-may-be: {category: "S[dcl]/QP", meaning: λQ.OPERATOR(EXISTENCE(Q)), fallback: there-may-be-with-state}
  there-may-be-with-state:
    category: "S[dcl]/QP"
    meaning: λQ.OPERATOR(λk.Q(λx.(e:event) × be(e) × subj(e,x) × k(e)))
  there-cannot-be: {category: "S[dcl]/QP", meaning: λQ.NEGATED_OPERATOR(EXISTENCE(Q)), fallback: there-cannot-be-with-state}
  there-cannot-be-with-state:
    category: "S[dcl]/QP"
    meaning: λQ.NEGATED_OPERATOR(λk.Q(λx.(e:event) × be(e) × subj(e,x) × k(e)))
  exist: {category: 'S[dcl]\QP', meaning: EXISTENCE, cost: -2}
  not-exist: {category: 'S[dcl]\QP', meaning: λQ.NEGATION(EXISTENCE(Q)), cost: -3}
  idiom: {category: S\NP, meaning: "λx.λk.(e:event) × WORD(e) × subj(e,x) × k(e)"}
  there: {category: QP, meaning: "λP.(x:entity) × P(x)", cost: -4}
  there-finite:
    category: '(S[dcl]\NP)/QP'
    meaning: &exists λQ.λx.λk.Q(λy.(e:event) × be(e) × subj(e,y) × k(e))
    cost: -2
  there-bare: {category: '(S[b]\NP)/QP', meaning: *exists, cost: -2}
  there-perfect: {category: '(S[pt]\NP)/QP', meaning: *exists, cost: -2}
  # `makes it easy to leave`
  anticipated-object:
    category: '((S\NP)/(S[to]\NP))/N[adj]'
    meaning: >-
      λA.λW.λx.λk.(e:event) × WORD(e) × subj(e,x)
      × comp(e,(z:entity) × content(z,(y:entity) × W(y)(λd.⊤)) × A(z)) × k(e)
  it-that:
    category: '(S[dcl]/S[em])/(S[dcl]\NP)'
    meaning: λV.λS.λk.(x:entity) × content(x,S(λd.⊤)) × V(x)(k)
    cost: -2.5
  it-to:
    category: '(S[dcl]/(S[to]\NP))/(S[dcl]\NP)'
    meaning: λV.λW.λk.(x:entity) × content(x,(y:entity) × W(y)(λd.⊤)) × V(x)(k)
    cost: -4
  it-is-true: {category: "S[main]/S", meaning: λS.S, cost: -2, operator: true}
  it-is-false: {category: "S[main]/S", meaning: NEGATION, cost: -2}
  it-is-possible: {category: "S[main]/S", meaning: OPERATOR, cost: -2}
  it-is-impossible: {category: "S[main]/S", meaning: NEGATED_OPERATOR, cost: -2}
  cleft: {category: '(S[dcl]/(N\N))/QP', meaning: λQ.λM.λk.THE(λy.M(λz.⊤)(y) × Cleft(y))(λx.Q(λy.x = y)), cost: -3}
  negated-cleft: {category: '(S[dcl]/(N\N))/QP', meaning: λQ.λM.λk.THE(λy.M(λz.⊤)(y) × Cleft(y))(λx.¬Q(λy.x = y)), cost: -3}

  # An auxiliary before its subject
  inverted-do: {category: '(S[dcl]/(S[b]\NP))/QP', meaning: &inverted λQ.λV.λk.Q(λx.V(x)(k))}
  inverted-be: {category: '(S[dcl]/(S[adj]\NP))/QP', meaning: *inverted}
  inverted-have: {category: '(S[dcl]/(S[pt]\NP))/QP', meaning: *inverted}
  inverted-modal: {category: '(S[dcl]/(S[b]\NP))/QP', meaning: λQ.λV.λk.Q(λx.WORD(V(x)(k)))}
  locative-inversion: {category: '(S[dcl]/QP)\(S[adj]\NP)', meaning: λV.λQ.λk.Q(λx.V(x)(k)), cost: 1}

words:
  # A verb is listed by its lemma, with any particle.
  intensional: >-
    need want seek require desire crave demand request order await expect anticipate imagine
    envisage envision fear dread plan propose promise owe deserve merit prefer recommend suggest
    advocate worship resemble imitate simulate fake feign design sketch invent allege predict forecast
    foresee suspect deny avoid avert forbid prohibit ban cancel postpone call_off foil thwart forestall preclude risk threaten
    attempt look_for search_for hunt_for shop_for wait_for hope_for wish_for long_for yearn_for
    pray_for ask_for call_for apply_for plan_for prepare_for aim_for strive_for campaign_for
    advertise_for dream_of dream_about think_of think_about conceive_of look_like sound_like
    feel_like seem_like insist_on rule_out believe_in make_up draw depict portray miss
  negative-intensional: prevent
  figurative-linking: {become: get turn grow go fall come, seem: look appear sound}
  lack: {have: lack}
  raising:
    must: have need
    seem: seem appear
    tend: tend
    turn_out: turn_out
  be: &be "is are was were am 's 're 'm"
  intensional-passive: {unspecific: is are was were}
  be-to: {be_to: is are was were am}
  copula-with-gap: *be
  bare-be: be
  being: being
  been: been
  have: "has have had 've 's 'd"
  bare-have: "have 've"
  having: having
  do: do does did
  negated-do: do_not does_not did_not
  modal:
    can: can
    could: could
    may: may
    might: might
    must: "must has_got_to have_got_to 've_got_to 's_got_to"
    should: "should ought_to had_better 'd_better"
    shall: shall
    will: "will 'll"
    would: "would 'd"
    would_rather: "would_rather 'd_rather"
    yet_to: has_yet_to have_yet_to had_yet_to
  negated-modal:
    can: can_not cannot can_never
    could: could_not could_never
    will: "will_not 'll_not will_never 'll_never"
    would: would_not would_never
    must: need_not
    dare: dare_not
  modal-of-negation: {must: must_not, should: should_not ought_not_to, shall: shall_not, may: may_not, might: might_not}
  about-to:
    about_to: about_to
    will: going_to gonna
    can: able_to
    should: supposed_to
    probably: likely_to
    unlikely: unlikely_to
    certain_to: certain_to sure_to bound_to
    set_to: set_to due_to poised_to slated_to scheduled_to
    apt_to: apt_to liable_to prone_to
    free_to: free_to
    yet_to: yet_to
  unable-to: {can: unable_to}
  used-to: used_to
  to: to in_order_to so_as_to
  for-to: for
  from-doing: from
  of-doing: of with for into as
  there-is: >-
    there_is there_are there_was there_were there_'s there_has_been there_have_been there_had_been
    there_exists there_exist there_remains there_remain here_is here_are here_'s
  there-is-no: >-
    there_is_not there_are_not there_was_not there_were_not there_'s_not there_has_not_been
    there_have_not_been there_has_never_been there_have_never_been there_is_never there_was_never
  there-may-be:
    may: there_may_be there_may_have_been
    might: there_might_be there_might_have_been
    can: there_can_be
    could: there_could_be
    must: there_must_be there_has_to_be there_have_to_be there_must_have_been there_needs_to_be
    should: there_should_be there_ought_to_be
    shall: there_shall_be
    will: there_will_be there_'ll_be
    would: there_would_be there_would_have_been
    seem: there_seems_to_be there_seem_to_be there_seemed_to_be there_appears_to_be there_appear_to_be
    used_to: there_used_to_be
    subjunctive: there_be
  there-cannot-be: {can: there_can_not_be, will: there_will_not_be, would: there_would_not_be}
  exist: exist exists
  not-exist: do_not_exist does_not_exist
  idiom:
    occur: take_place
    participate: take_part
    take_effect: take_effect
    take_care: take_care
    take_office: take_office
    make_sense: make_sense
    give_birth: give_birth
    catch_fire: catch_fire
  there: there
  there-finite: is are was were
  there-bare: be
  there-perfect: been
  anticipated-object: {make: make_it, find: find_it, consider: consider_it, think: think_it, deem: deem_it, render: render_it}
  it-that: it
  it-to: it
  it-is-true: >-
    it_is_true_that it_'s_true_that it_was_true_that it_is_the_case_that it_is_a_fact_that
    it_turns_out_that it_turned_out_that
  it-is-false: >-
    it_is_false_that it_'s_false_that it_was_false_that it_is_untrue_that it_is_not_true_that
    it_'s_not_true_that it_was_not_true_that it_is_not_the_case_that it_'s_not_the_case_that
  it-is-possible:
    may: it_is_possible_that it_'s_possible_that it_may_be_that it_might_be_that
    wish: if_only
    must: it_is_necessary_that it_must_be_that
    probably: it_is_likely_that it_is_probable_that it_'s_likely_that chances_are odds_are
    unlikely: it_is_unlikely_that it_'s_unlikely_that it_is_improbable_that
    seem: it_seems_that it_appears_that it_seemed_that it_appeared_that it_seems it_appears it_looks_like it_sounds_like
    reportedly: >-
      rumor_has_it rumor_has_it_that rumour_has_it rumour_has_it_that legend_has_it legend_has_it_that
      word_has_it word_has_it_that word_is_that it_is_said
    clearly: it_is_clear_that it_is_obvious_that it_is_evident_that it_is_certain_that
  it-is-impossible: {may: it_is_impossible_that it_is_not_possible_that}
  inverted-do: do does did
  inverted-be: *be
  inverted-have: has have had
  inverted-modal: {can: can, could: could, may: may, might: might, must: must, should: should, shall: shall, will: will, would: would}
  locative-inversion: is are was were

signatures:
  open upward: >-
    can could may must should shall will would used_to about_to be_to certain_to set_to seem tend
    say state claim report assert allege announce declare tell write believe think suppose assume
    guess reckon suspect expect predict imagine dream hear want wish hope desire need require seek
    look_for search_for wait_for hope_for ask_for ask request demand order promise plan intend try
    escape face approve discuss negotiate support chase show feature follow describe mention
    miss draw depict portray learn_to afford help teach advise urge encourage invite agree decide prepare offer
    attempt like love allow permit let look sound appear
    crave await anticipate envisage envision owe deserve merit recommend advocate simulate allege
    forecast foresee suspect risk threaten hunt_for shop_for wish_for long_for yearn_for pray_for
    call_for apply_for plan_for prepare_for aim_for strive_for campaign_for advertise_for dream_of
    dream_about think_of think_about believe_in insist_on propose cancel postpone call_off
  open downward: unlikely doubt deny forbid rule_out
  denied downward: refuse decline avoid refrain avert
  entailed upward: >-
    make force cause compel get have keep begin start continue finish resume become turn stay remain
    grow see prove turn_out enjoy prevent
  presupposed upward: know realize realise discover notice learn recall remember recognize recognise reveal find_out
  presupposed nonmonotone: regret resent forget

classes:
  # The frames of a verb and of a passive participle. One that has a class or words of its own is
  # only for the lemmas in them, or for the words after which its guard allows any verb.
  verb frames: >-
    intransitive transitive ditransitive intensional lack subject-control gerund-control bare-control
    raising implicative negative-implicative linking linking-participle get object-control small-clause
    object-participle object-gerund prevention resultative naming clausal telling any-clausal
    figurative-linking any-gerund-control negative-intensional intensional-control intensional-ditransitive
    anticipated-object idiom kind-object bridge-to-subject bridge-to-object
  opaque objects: intensional negative-intensional lack kind-object
  kind-object: hate dislike detest loathe despise abhor
  bridge-to-subject: &bridges >-
    say think believe claim allege suspect insist hope fear reckon suppose assume argue maintain
    estimate predict report expect suggest swear imagine
  bridge-to-object: *bridges
  passive frames: >-
    passive passive-ditransitive passive-control passive-participle passive-gerund passive-prevention
    passive-resultative passive-naming passive-named passive-telling
  ditransitive: &giving >-
    give hand show offer teach tell send pass throw toss bring feed serve sell buy read pay lend ask
    award make get call deliver grant mail owe promise write charge cost take deny allow afford
    accord assign leave save spare wish bake cook build earn win fine email age
  passive-ditransitive: *giving
  intensional-control: want need expect wish like prefer require intend
  intensional-ditransitive: promise owe offer deny refuse wish
  subject-control: >-
    try attempt want like love hate begin start continue cease prepare plan hope wait learn decide
    pretend struggle refuse decline agree intend wish expect offer promise prefer choose
    threaten get claim aim seek strive vow swear pledge propose resolve opt elect mean deserve
    afford arrange ask request demand apply hesitate long yearn look help serve come grow prove
    volunteer consent profess purport
  implicative: manage remember happen bother dare deign venture
  negative-implicative: fail forget neglect omit
  gerund-control: >-
    enjoy like love hate dislike begin start continue resume stop quit cease finish keep practice
    practise try avoid go prefer consider contemplate deny admit imagine suggest recommend propose
    risk mind miss regret remember recall forget postpone delay involve mean fancy resist
  # A participle right after one of these tells what the subject does meanwhile.
  posture: >-
    sit stand lie lay kneel crouch squat lean hang wait walk run ride drive come arrive leave return
    enter stroll march jump fly swim sleep pose smile laugh die work play dance sing travel
  bare-control: help go dare
  linking: seem become feel stay remain smell taste prove keep
  linking-participle: look seem appear become feel stay remain sound
  get: get
  pro-verb word: do_so
  two-way implicative: remember_to
  two-way negative implicative: forget_to
  object-control: >-
    want ask tell teach allow permit help encourage get urge force compel cause invite expect need
    persuade convince order command instruct require request advise warn remind enable oblige forbid
    authorize authorise challenge beg implore commission hire lead prompt spur inspire tempt believe
    consider find know show prove declare suppose assume like prefer intend mean wish train appoint
  passive-control: >-
    ask tell teach allow permit encourage urge force compel invite expect persuade order command
    instruct require request advise warn remind oblige forbid authorize authorise believe consider
    find know show prove declare suppose assume intend mean say think report allege rumor rumour
    estimate presume deem claim understand see hear make design predict project
  # These take an object and an infinitive only of `be` or `have`.
  believing: believe consider find know show prove declare suppose assume
  small-clause: help let make watch see have hear feel notice
  object-participle: &seen see watch hear notice imagine picture find catch keep leave film spot remember stop
  passive-participle: *seen
  object-gerund: &blamed accuse suspect convict charge credit blame thank praise criticize criticise punish talk trick quote
  passive-gerund: *blamed
  prevention: &kept prevent keep stop bar ban prohibit discourage deter dissuade restrain block hinder save
  passive-prevention: *kept
  resultative: &made make keep get leave paint find hold dye turn consider deem declare call think render prove want like presume fear pronounce believe
  passive-resultative: *made
  naming: &called call consider deem name elect appoint declare proclaim crown label dub term nickname spell title rename brand
  passive-naming: *called
  passive-named: call name title entitle
  telling: &told tell inform warn remind assure convince persuade promise show teach notify advise ask bet
  passive-telling: *told
  # These take a clause without `that`, and can report one that stands before them.
  clausal: >-
    say state claim assert allege argue contend maintain insist declare announce proclaim report
    write note add observe remark comment mention explain suggest propose recommend demand request
    stress emphasize emphasise reply respond answer retort counter object protest complain lament
    boast brag joke quip warn caution admit concede grant acknowledge confess confirm deny dispute
    agree promise vow swear pledge testify predict forecast estimate project calculate speculate
    conclude infer imply indicate signal show demonstrate prove reveal disclose find discover learn
    know realize realise notice recognize recognise see hear feel sense understand remember recall
    forget regret think believe suppose assume presume guess reckon figure suspect doubt imagine
    dream pretend hope wish expect trust fear worry bet decide rule mean ensure guarantee shout
    whisper mutter murmur cry yell scream exclaim tweet post read wonder ask seem appear
  # These also report a clause when they stand before their subject, or have a phrase after them.
  reporting: >-
    say state claim assert allege argue contend maintain insist declare announce proclaim report
    write note add observe remark comment explain suggest stress emphasize emphasise reply respond
    answer retort counter complain lament boast brag joke quip warn caution admit concede acknowledge
    confess testify predict estimate speculate conclude tell tweet shout whisper mutter murmur
    exclaim recall continue fume gush sigh muse opine sneer scoff snap grumble moan plead urge
    reiterate repeat reason theorize theorise hypothesize posit postulate surmise aver attest
  # After one of these, `if` is `whether`.
  asking: ask wonder know see check decide determine doubt tell say remember learn test find care sure unclear matter
  # `walks and eats cake` does not walk cake.
  seldom transitive: >-
    walk run sit stand lie sleep smile laugh cry jump dance sing swim fly fall arrive come go wait
    talk work rest stop live die bark stay travel pray cough smoke drink
  # `Cats are popular` and `Firemen are available` state no rule about each.
  said of kinds: >-
    popular common uncommon rare scarce extinct endangered widespread numerous abundant plentiful
    diverse ubiquitous prevalent fashionable
  done by kinds: exist disagree differ vary abound outnumber predominate flock compete
  # `A war is unlikely` is about no war.
  of what need not exist: >-
    unlikely likely possible impossible probable improbable conceivable inconceivable imminent
    inevitable avoidable necessary unnecessary desirable overdue imaginary fictional fictitious
    mythical nonexistent extinct elusive lacking possibility impossibility risk necessity myth
  locative prepositions: in on at near outside inside along across down through around behind beside under
  passing states: >-
    available present absent here there outside inside outdoors indoors nearby around away asleep
    awake ready busy visible missing gone together out up down back home
