# Adverbs. One can be left out of a sentence only if a class here says so: any other is an operator.
# The classes were written by going through the adverbs of WordNet 3.0.
templates:
  # A predicate of the event
  adverb: {category: (S\NP)\(S\NP), meaning: &modifier λV.λx.MODIFIER(V(x))}
  preverbal-adverb: {category: (S\NP)/(S\NP), meaning: *modifier, cost: 0.1}
  fronted-adverb: {category: S/S, meaning: MODIFIER, cost: 1}
  predicative-adverb: {category: 'S[adj]\NP', meaning: λx.λk.WORD(x), cost: 1.2, fallback: predicative-adverb-with-state}
  predicative-adverb-with-state:
    category: 'S[adj]\NP'
    meaning: λx.λk.WORD(x) × (e:event) × be(e) × subj(e,x) × k(e)
  adverbial-adjective: {category: (S\NP)\(S\NP), meaning: *modifier, cost: 2.5}
  particle:
    category: ((S\NP)/NP)\((S\NP)/NP)
    meaning: λV.λy.λx.MODIFIER(V(y)(x))
    cost: 0.5
  # What is `very tall` is tall. Being also rich doesn't make it very rich.
  degree: {category: "N[adj]/N[adj]", meaning: λA.λx.A(x) × WORD(A(x))}
  modifier-degree: {category: (N/N)/(N/N), meaning: λM.λN.λx.M(N)(x) × WORD(M(N)(x)), cost: 1}

  # An operator, wherever it stands
  modal-adverb: {category: (S\NP)/(S\NP), meaning: &operator λV.λx.OPERATOR(V(x))}
  postverbal-operator: {category: (S\NP)\(S\NP), meaning: *operator, cost: 0.3}
  fronted-operator: {category: "S[main]/S", meaning: OPERATOR}
  final-operator: {category: 'S[main]\S', meaning: OPERATOR, cost: -0.5}
  adjective-operator: {category: "N[adj]/N[adj]", meaning: λA.λx.WORD(A(x)), cost: -0.2}
  modifier-operator: {category: (N/N)/(N/N), meaning: λM.λN.λx.WORD(M(N)(x)), cost: 2}
  phrase-operator: {category: QP/QP, meaning: λQ.λP.WORD(Q(P)), cost: 0.7}

  # A word that adds nothing to the conditions under which the sentence is true
  opener: {category: S/S, meaning: λS.S, cost: -0.5}
  preverbal-connective: {category: (S\NP)/(S\NP), meaning: λV.V}
  postverbal-connective: {category: (S\NP)\(S\NP), meaning: λV.V}
  phrase-connective: {category: QP/QP, meaning: λQ.Q, cost: 1}

  not: {category: (S\NP)/(S\NP), meaning: &not λV.λx.NEGATION(V(x)), cost: 1}
  postverbal-negation: {category: (S\NP)\(S\NP), meaning: *not}
  fronted-negation: {category: "S[main]/S", meaning: NEGATION}
  not-quantifier: {category: QP/QP, meaning: λQ.λP.¬Q(P), cost: 2}
  not-adjunct: {category: ((S\NP)\(S\NP))/((S\NP)\(S\NP)), meaning: λM.λV.λx.λk.V(x)(k) × ¬M(V)(x)(k), cost: 1.5}
  not-adjective: {category: "N[adj]/N[adj]", meaning: λA.λx.¬A(x), cost: 3}

words:
  not: >-
    not never ne'er nevermore nowise nohow nowhere neither not_at_all not_ever never_ever not_once
    by_no_means in_no_way at_no_time at_no_point under_no_circumstances on_no_account to_no_degree
    not_in_the_least not_a_bit
  postverbal-negation: nowhere not_at_all nevermore under_no_circumstances on_no_account
  fronted-negation: >-
    never nowhere not_once by_no_means in_no_way at_no_time at_no_point under_no_circumstances
    on_no_account neither
  not-quantifier: not neither
  not-adjunct: not neither never
  not-adjective: not never neither non

signatures:
  open upward: &hedges >-
    allegedly apparently arguably assertedly avowedly belike conceivably conjecturally doubtless
    doubtlessly evidently hopefully hypothetically ideally likely maybe mayhap ostensibly outwardly
    peradventure perchance perhaps plausibly possibly potentially preferably presumably
    presumptively probably professedly purportedly putatively reportedly reputedly seemingly
    speculatively supposedly surely theoretically no_doubt most_likely very_likely in_theory on_paper
    in_principle in_all_likelihood in_all_probability at_first_glance at_first_sight at_first_blush
    on_the_face_of_it prima_facie by_all_accounts by_some_accounts with_luck with_any_luck someday
    for_all_i_know for_all_we_know
  open downward: &negative >-
    seldom rarely hardly scarcely barely infrequently little hardly_ever scarcely_ever almost_never
    very_rarely very_seldom never_again
  denied downward: &ceased no_longer no_more
  entailed nonmonotone: &exclusive >-
    only just merely solely exclusively simply purely uniquely
    exactly precisely always invariably constantly continually continuously forever all_the_time
  # Predicates of the event in a plain clause, and operators over a negation or a quantifier.
  entailed upward: &sentence >-
    especially particularly specifically also even again already still finally
    eventually ultimately consequently accordingly therefore thus hence thereby likewise similarly
    additionally instead meanwhile meantime nevertheless nonetheless really truly genuinely certainly
    definitely clearly obviously plainly manifestly patently undoubtedly undeniably unquestionably
    indisputably indubitably incontrovertibly unarguably assuredly decidedly demonstrably provably
    necessarily inevitably unavoidably inescapably naturally predictably understandably fortunately
    unfortunately luckily unluckily thankfully mercifully regrettably lamentably tragically
    surprisingly unsurprisingly amazingly astonishingly incredibly unbelievably remarkably notably
    importantly significantly crucially interestingly curiously oddly strangely ironically
    paradoxically coincidentally unexpectedly famously notoriously admittedly honestly frankly
    currently presently nowadays recently lately subsequently first firstly secondly thirdly lastly
    once_again once_more at_last so_far thus_far as_a_result in_addition in_the_end in_turn
    for_sure for_certain without_doubt beyond_doubt as_usual for_the_first_time ever_since
    in_particular at_least for_now most_importantly

classes:
  hedging adverbs: *hedges
  negative adverbs: *negative
  ceasing adverbs: *ceased
  exclusive adverbs: *exclusive
  sentence adverbs: *sentence
  # Operators with no signature.
  opaque adverbs: >-
    usually normally typically generally customarily habitually ordinarily traditionally
    conventionally more_often_than_not as_a_rule
    almost nearly virtually practically essentially basically effectively approximately roughly
    loosely broadly partly partially half halfway largely mostly mainly chiefly primarily principally
    predominantly preponderantly substantially relatively comparatively nominally notionally
    superficially figuratively metaphorically metonymically symbolically allegorically rhetorically
    euphemistically hyperbolically fictitiously fictionally spuriously speciously falsely deceptively
    untruly incompletely imperfectly insufficiently inadequately sufficiently adequately
    unsuccessfully abortively vainly fruitlessly futilely ineffectually ineffectively formerly
    erstwhile provisionally conditionally optionally tentatively prospectively imminently impossibly
    improbably implausibly inconceivably doubtfully dubiously questionably debatably marginally
    minimally negligibly vanishingly remotely vicariously alternatively alternately otherwise else
    respectively conversely equally increasingly decreasingly more less least most too enough
    academically administratively aesthetically anatomically architecturally artistically
    biochemically biologically chemically chronologically clinically cognitively commercially
    computationally conceptually constitutionally contractually culturally developmentally
    doctrinally ecologically economically educationally emotionally environmentally ethically
    ethnically evolutionarily financially fiscally formally functionally genealogically genetically
    geographically geologically geometrically grammatically historically ideologically
    institutionally intellectually inwardly legally lexically linguistically logically logistically
    mathematically medically mentally metabolically metaphysically meteorologically methodologically
    militarily morally morphologically numerically nutritionally officially operationally
    organizationally pedagogically pharmacologically philosophically phonetically physically
    physiologically politically pragmatically probabilistically psychically psychologically
    qualitatively quantitatively racially realistically scientifically semantically socially
    socioeconomically sociologically spiritually statistically statutorily strategically
    structurally stylistically subjectively syntactically tactically taxonomically technically
    technologically thematically theologically topologically unofficially visually
    kind_of sort_of kinda sorta more_or_less pretty_much just_about all_but well-nigh in_effect
    in_essence in_part in_a_way in_a_sense in_name in_name_only in_vain to_no_avail so_to_speak
    as_it_were at_best at_worst at_most by_and_large for_the_most_part on_the_whole in_the_main
    in_general on_average to_some_extent to_a_degree by_rights de_facto de_jure ceteris_paribus
    if_not if_so or_else in_that_case in_which_case vice_versa far_from anything_but less_than
    broadly_speaking strictly_speaking generally_speaking for_all_practical_purposes
    to_all_intents_and_purposes for_all_intents_and_purposes on_request on_demand on_approval
    as_needed as_required as_necessary as_appropriate weather_permitting
  # These are operators, but right after their verb they tell its manner.
  manner after the verb: >-
    roughly effectively loosely broadly hopefully plausibly tentatively doubtfully dubiously
    remotely equally alternately precisely exactly simply formally legally emotionally socially
    artistically strategically
  # Predicates of the event with a plain verb. What is `often late` need not be late now.
  frequency adverbs: >-
    often frequently sometimes occasionally regularly routinely
    commonly periodically
    intermittently sporadically episodically seasonally oft oftentimes ofttimes once previously
    originally initially temporarily momentarily briefly soon later earlier at_times
    from_time_to_time now_and_then now_and_again every_now_and_then every_so_often once_in_a_while
    on_occasion off_and_on on_and_off at_first at_one_time
  connectives: >-
    however moreover furthermore besides anyway anyways anyhow indeed actually incidentally namely
    yet though ever anymore too either please yes oh okay ok alas any_more any_longer at_all
    whatsoever as_well in_fact of_course after_all in_any_case in_any_event at_any_rate by_the_way
    for_example for_instance in_other_words in_short in_brief in_conclusion in_contrast by_contrast
    by_comparison on_the_contrary on_the_other_hand on_the_one_hand as_a_matter_of_fact in_reality
    in_truth all_in_all above_all even_so all_the_same
  # Manner, place, direction and time. So is each other adverb in -ly that the dictionary has.
  event adverbs: >-
    aback abeam abed aboard about above abreast abroad across adrift afar afield afoot afresh aft
    after afterward afterwards aground ahead akimbo alfresco alike aloft alone along alongside aloud
    amiss amok anew anticlockwise anyplace anywhere apace apart apiece around ashore aside askance
    askew aslant asleep astern astraddle astray astride asunder atop away awhile awry back backstage
    backward backwards bad bareback barefoot barefooted before beforehand behind below beneath best
    better between beyond big bright by clean clear clockwise close closer closest counterclockwise
    cross-country cross-legged crosswise deep deeper direct double down downfield downhill downriver
    downstage downstairs downstream downtown downward downwards downwind early east eastward
    eastwards easy edgewise elsewhere everywhere face-to-face fair far farther farthest fast faster
    fastest feetfirst fine firm firsthand flat forth forthwith forward forwards free fresh full-time
    further furthest good gratis hard harder head-on headfirst headlong heavenward heavy henceforth
    here hereafter hereby herein high higher hither hitherto home homeward ill in incognito indoors
    inland inshore inside inward inwards last late left lengthwise live long longer loose loud louder
    low lower midair mid-air midway midweek much nationwide near nearby nearer next nonstop north
    northeast northward northwards northwest now off offshore offside offstage on online onshore
    onstage onward onwards opposite out outdoors outright outside outward outwards over overall
    overboard overhead overnight overseas overtime part-time past piecemeal piggyback quick quicker
    quiet right rough round seaward second sharp short sidelong sidesaddle sideways single-handed
    sky-high skyward slow slower soft solo somehow someplace sometime somewhere sooner south
    southeast southward southwards southwest steady still straight tandem then thence there
    thereafter therein thrice through throughout tight today together tomorrow tonight twice
    unaccompanied unawares under underfoot underground underhand underneath underwater up uphill
    upright upriver upside-down upstage upstairs upstate upstream uptown upward upwards upwind
    verbatim waist-deep knee-deep well west westward westwards wholesale wide wild within worldwide
    worse wrong yesterday yonder zigzag side_by_side hand_in_hand upside_down back_and_forth
    face_to_face to_and_fro inside_out one_by_one step_by_step right_away right_now at_once long_ago
    very_much a_lot a_little a_bit next_door
  # The tagger often takes these for nouns.
  noun adverbs: home today tonight yesterday tomorrow outdoors indoors downhill uphill
  seldom nouns: today tonight yesterday tomorrow indoors outdoors upstairs downstairs
  # Those that can also follow `be`.
  adverbs of place: >-
    aboard about above abroad adrift afoot ahead alike aloft alone along apart around ashore asleep
    away back backstage backward backwards barefoot behind below by close down downhill downstairs
    downstream downtown east elsewhere everywhere anywhere far here high home in indoors inside left
    midair mid-air near nearby next north off offshore on online onstage out outdoors outside over
    overhead overseas right sideways somewhere south there through today together tomorrow tonight
    under underground underneath underwater up uphill upright upside-down upstairs west yesterday
    side_by_side hand_in_hand upside_down face_to_face inside_out next_door
  # Before an adjective, these leave it true. So does an adverb of manner.
  intensifiers: >-
    very so quite rather pretty somewhat really truly genuinely well much far way super real
    mighty downright a_bit a_little a_lot also already still currently now clearly obviously
    remarkably surprisingly incredibly amazingly unbelievably notably significantly oddly strangely
    naturally especially particularly recently ever
  modifiers of prepositions: just shortly
  intensifiers of participles: high hard long fast best wide deep
  intensifiers of colours: bright dark light deep pale
  supposing words: supposing assuming presuming
  colours: black white red green blue yellow purple pink brown gray grey orange colored coloured
  # A parenthesis with one of these is no mere gloss.
  doubting: >-
    false untrue wrong incorrect unconfirmed unverified unproven disputed uncertain doubtful alleged
    rumour rumor hypothetical fiction fictional joke lie myth unlikely likely possible optional
