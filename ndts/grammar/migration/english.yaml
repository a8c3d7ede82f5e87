# What the shipped lexicons of format 1 held: fingerprints of their terms, and the members that a list
# had in each release (always) or in some (once). This is a record, and never changes.
templates:
  noun: f3b31249 f468cc55
  anything: bf0f03d9 f3b31249
  compound: 10a330b2 80d56f5f 87900d17
  plural-compound: 10a330b2 53e18617 87900d17
  numeral: 10a330b2 89c8ff89
  numeral-alone: 1f7390cb f3b31249 f468cc55
  adjective: 98170322 f468cc55
  adjective-alone: ba822322 f3b31249 f468cc55
  participle: 10a330b2 89c8ff89 cae8d7ad
  comparative: 43e4733b cd068568 efe344db
  more: 780704a6 cd068568 e0038a93 e222ff8f
  than: 701287b3 cdb5d57d
  degree: 89c8ff89 ec0686f1
  attributive: 30d261ed 59ad19a2
  of: 6f1aabe3 798ad2fd
  adjective-of: a172f06d a347ae8d cae8d7ad
  subject-relative: 090049e3 c9ccb5eb
  object-relative: 708a4691 c9ccb5eb
  adjunct-relative: 2bafc5b4 6bec49ff
  whose: 7fe0d810 fd1d6a04
  reduced-relative: 01cac910 c9ccb5eb f7d25fc9
  contact-relative: 235e1595 24e6b681 c9ccb5eb
  infinitival-relative: 0874a74e 2110edf2 24e6b681
  free-subject-relative: 77b31f20 8cc46878
  free-object-relative: 0e391052 8cc46878
  how-to: 6d9eedb1 74ae7c50
  some: 06a937f0 4d28c0c8
  bare: 06a937f0 493aeafd 87b8ab46
  every: 4d28c0c8 8ba0c560
  'no': 4d28c0c8 b49c9ccb
  everyone: 71a9cb50 7bc0fac1 c6b9f0f6
  everyone-who: 1b8f66fb 72759ce2 e3f799e1
  nobody: 7bc0fac1 7fdbc3bf 9125d97c
  nobody-who: 72759ce2 7b077fff 9e5ffdb1
  not-quantifier: 53e18617 5d427066 e1c1d2a5
  only: cae8d7ad d4021d25 e1c1d2a5
  name: 7bc0fac1 9b9f6fe6 f7d25fc9
  pronoun: 7bc0fac1 f0fcd657
  nonrestrictive: 1d352e92 4bfc0c3c ea9325ab
  possessive-pronoun: 01c612de 4d28c0c8 aed5fbdd
  possessive: 3681ea72 9db3fb63 c4357995
  intransitive: 050609d0 68d296a2 f7d25fc9
  transitive: c6253917 d6e87bb4
  ditransitive: 09d3dc04 87682a0e cae8d7ad
  passive: 89c34687 e3448c27
  passive-ditransitive: 833460f5 c60ecec4 cae8d7ad
  subject-control: d07bbe63 f9634b4e
  gerund-control: f9634b4e ff86ff8e
  bare-control: 402a08b6 53e18617 f9634b4e
  linking: 3419829d 6c98b5a8
  object-control: c3f34169 cab757e6
  small-clause: 1eb1fafc 5b197267 c3f34169
  resultative: 1bf02bb1 9b8fabb4 cae8d7ad
  clausal: 674cd086 c82b3a47
  that: 701287b3 a6560039
  silent-that: 1f7390cb 701287b3 7bd6ca8f
  question-word: 781cd471 a6560039 cae8d7ad
  be: 701287b3 e1ed545f
  bare-be: 180af1b2 701287b3
  being: 701287b3 b044d4e1
  been: 701287b3 f35e7807
  get: 5ca6278b 727c5ada
  have: 675e200f 701287b3
  do: 5449bb4d 701287b3 cae8d7ad
  modal: 077de45c 5449bb4d
  negated-modal: 5449bb4d abc9aa4d cd068568
  about-to: 077de45c 2d59eec1 c3b0cf05
  to: 701287b3 8593c527
  not: 7743d342 c71f9a38 cae8d7ad
  be-not: 0c8c46b5 cd068568 f107088d
  do-not: 0c8c46b5 c73ec8a2 cd068568
  there-is: 0a5eeea5 9b2fb8c3 cd068568
  there-is-with-state: 0a5eeea5 b4fc69eb
  there-is-no: 0a5eeea5 90ad83df cd068568
  fragment: 1cf744a5 742cc9aa 9b2fb8c3
  fragment-with-state: 742cc9aa b4fc69eb
  caption: 6bf07433 701287b3 b23d835b
  subjectless: 08b097ba cd8513b4 fd196e5c
  imperative: 1b5388bf 238b7298 dd08560f
  progressive: 701287b3 caadb38d
  passive-predicate: 701287b3 80d56f5f eb40202c
  adjectival-predicate: 36180ba4 60008641 b1bae565
  adjectival-predicate-with-state: 36180ba4 cffde56e
  copula: 1f7390cb 2010652a c9ccdbf4
  copula-with-state: a288460c c9ccdbf4
  bare-copula: 1f7390cb 2010652a 3c2b9de7
  bare-copula-with-state: 3c2b9de7 a288460c
  copula-not: 1eb1fafc 7bd023ba f6166524
  negated-copula: 0496d56a 1f7390cb 91b9bde3
  preposition: 47ec2af4 8a82054d
  verb-of: 47ec2af4 8a82054d cae8d7ad
  predicative-preposition: 69b6ca6a e4071bdb f3a40a3d
  fronted-preposition: 53e18617 5f9601d9 6a4503af
  agent: 89031ca5 cd068568 d8d26c40
  adverb: 1a9f508e 5ca6278b
  preverbal-adverb: 19dc3ee5 5ca6278b c71f9a38
  modal-adverb: 077de45c c71f9a38 cd068568
  fronted-adverb: 1f7390cb 675b6c48 a8fa7c6d
  predicative-adverb: 51cedc8d 81170568 bb142767
  predicative-adverb-with-state: 51cedc8d 6ebbc69f
  numeral-adverb: 24e6b681 a8fa7c6d e1c1d2a5
  particle: 0fd5a6f1 14db5755 1eb1fafc
  stranded-preposition: 1a9f508e 5ca6278b ba822322
  adverbial-adjective: 1a9f508e 1d352e92 5ca6278b
  noun-adverb: 1a9f508e 1eb1fafc 5ca6278b
  participial-adjunct: 41d9d59c 7cdca52f cae8d7ad
  passive-adjunct: 1f7390cb 41d9d59c d32e93fe
  fronted-participle: 24e6b681 a56023fd c44c9828
  purpose: 5321e4c2 a122870a cae8d7ad
  adjective-to: 1eb1fafc ddb25c4c e1dfe613
  while-doing: b64b005c d2eae4b8
  before-doing: 1b1c91dd 1b5e8417 cae8d7ad
  noun-of-doing: 1d352e92 4049d251 b08e4250
  and: c83c4b88 dbc9256e
  comma: c83c4b88 cae8d7ad dbc9256e
  or: 4ac8d70f dbc9256e
  subordinator: 1342e95e 5f9601d9
  fronted-subordinator: 0e3cd7c5 5f9601d9
  absolute: 4230e7b5 475b3159 53e18617
  purpose-clause: 1342e95e 884f7e12
  if: 1342e95e 9f858ae4
  fronted-if: 0e3cd7c5 9f858ae4
  somebody: d4b751ee f3b31249
  number: 52127ffc 64071f80
  partitive: 2a342ad8 9c3deb5f d408248a
  either-noun: 55152c38 cd068568 d408248a
  privative: 10a330b2 86a0fd88 cd068568
  noncommittal: 10a330b2 c184ee1b cd068568
  comparative-of-noun: 048357f2 b9c5b161 cd068568
  comparative-adverb: 2d59eec1 522e7c27 d28e4339
  less: 780704a6 b48b9286 cd068568
  equative: 1ada4dfb 4a966948 cd068568
  than-any: 2d59eec1 8ba0c560 e0b19376
  than-verb: 0ea6a09e 701287b3 cd068568
  than-noun: 3da7efbe 69b6ca6a 8ba0c560
  than-clause: 4461ba6e 9ab91c10 cd068568
  as: 701287b3 8891ae96
  as-verb: 701287b3 78e14539 cd068568
  more-than-noun: 1dfe4fc0 540fd4d2 e6bea634
  more-than-clause: 3ba690b6 540fd4d2 b46179ed
  more-than-subject: 540fd4d2 b8bf930b dadd9b9a
  fewer-than-subject: 216b119b 540fd4d2 dadd9b9a
  the: 4d28c0c8 f5790d0e
  most: 2d59eec1 4d28c0c8 63890ceb
  few: 2d59eec1 4d28c0c8 c9242e4c
  at-least: 7ada0f31 bc9d314e cd068568
  at-most: bc9d314e cd068568 ec343c20
  exactly: bc9d314e cd068568 f361f9b0
  correlative: 701287b3 cd068568 e1c1d2a5
  neither-nor: 5d427066 cd068568 e1c1d2a5
  the-name: 540fd4d2 701287b3 e1c1d2a5
  floated-all: 540fd4d2 aa19db7a ee1bfc3a
  be-all: 540fd4d2 ee1bfc3a f107088d
  copula-all: 2d210256 a0f36405 cd068568
  generic-copula: 0f102212 133249c9 cd068568
  factive: 2a342ad8 674cd086 a1151a12
  implicative: 21ca6162 d07bbe63
  negative-implicative: cf2e2002 d07bbe63
  it-is-true: 243fde90 540fd4d2 701287b3
  it-is-false: 243fde90 540fd4d2 5d427066
  used-to: 077de45c 5449bb4d cd068568
  there-is-none-doing: 2b922c2a 86aeb929 9c5199b5 bd6c71e7
  comma-or: 1eb1fafc 4ac8d70f dbc9256e
  either: 701287b3 c71f9a38 cd068568
  opener: 243fde90 2d59eec1 701287b3
  then: 243fde90 701287b3 cd068568
  unless: 0f2c9681 1342e95e
  fronted-unless: 0e3cd7c5 0f2c9681
formula:
  subj: a469b11f
  obj: 00bb9844
  iobj: cc1e747e
  to: cc1e747e
  towards: ff1d2336
  next_to: bae15fe4
  out_of: 4fcc87fa
  off_of: 67555cee
  made_of: a1f06851
  adjective_of: a1f06851
  in_front_of: a3c45ffe
  of: 83e13c7f
  nn: fce3c407
  poss: 50e075b7
  belongs: 9b5fefff
  group: bf0f03d9
  one: bf0f03d9
  few: bf0f03d9
  several: bf0f03d9
  very: bf0f03d9
  himself: c8d360a0
  herself: 110e3ab9
  itself: 5e0f0d37
  themselves: 032ee753
  somebody: bf0f03d9
  anything: bf0f03d9
  most: 59e1cac0
  not_truly: 701287b3
  so_called: 701287b3
definitions:
  iobj: f6611bd8
  poss: c7bbdc5f
  belongs: c7bbdc5f
  himself: 67e8dc92
  herself: 67e8dc92
  itself: 67e8dc92
  themselves: 67e8dc92
  somebody: a2f1e59d
  people: a2f1e59d
  anything: bf0f03d9
  one: bf0f03d9
  be: bf0f03d9
  not_truly: dd88500a
axioms:
  having-is-possession: f7e78d98
  possession-is-having: 72c6b871
  can-is-monotone: 1ef5c1b7
  may-is-monotone: c38edb65
  must-is-monotone: e140d913
  should-is-monotone: b9e9d827
  will-is-monotone: 9fcc22b9
  used-to-is-monotone: cd0d0365
  more-is-transitive: d858fdab
  more-is-irreflexive: 0626c120
  more-inherits: 9db7c820
  more-is-as-much: d750d0cd
  as-much-is-transitive: 94b851eb
  as-much-inherits: e3a1c58e
  as-much-then-more: f3544872
  more-then-as-much: 67a672a9
  opposites-exclude: 9114cf50
  opposites-reverse-more: 1184e733
  opposites-reverse-as-much: d394ed86
  opposites-exclude-in-a-class: f31f9800
  opposites-order-a-class: 5168b6bb
  outnumber-is-transitive: 7c717a45
  outnumber-is-irreflexive: 527db746
always:
  words/some/listed: a an another any either some some_of_the
  words/every/listed: all all_of_the all_the both both_of_the each each_of_the every
  words/no/listed: neither no none_of_the
  words/anything/listed: anything some something
  words/not-quantifier/listed: not
  words/only/listed: only
  words/pronoun/listed: each_other he her=she him=he i it me=i myself=i one_another=each_other ourselves=we
    she that them=they these=this they this those=that us=we we you yourself=you
  words/noun/listed: all another=other both each human_being=human
  words/possessive-pronoun/listed: her=she his=he its=it my=i our=we their=they your=you
  words/possessive/listed: ''' ''s s'
  words/numeral/listed: a_few=few at_least at_most more_than
  words/more/listed: more
  words/than/listed: than
  words/of/listed: of
  words/verb-of/listed: from_of=from of=made_of
  words/adjective-of/listed: of=adjective_of
  words/subject-relative/listed: that which who
  words/object-relative/listed: that which who whom
  words/adjunct-relative/listed: in_which=in on_which=on when=at where=in
  words/whose/listed: whose
  words/free-subject-relative/listed: what whatever whoever
  words/free-object-relative/listed: what whatever whoever
  words/how-to/listed: how=how_to what=what_to when=when_to where=where_to
  words/that/listed: that
  words/question-word/listed: how if what when where whether why
  words/be/listed: '''m ''re ''s am are is was were'
  words/copula/listed: '''m ''re ''s am are is was were'
  words/bare-be/listed: be
  words/bare-copula/listed: be
  words/being/listed: being
  words/been/listed: been
  words/have/listed: '''d ''s ''ve had has have'
  words/do/listed: did do does
  words/modal/listed: '''d=will ''ll=will can could=can may might=may must should will would=will'
  words/negated-modal/listed: ca_n't=can can_not=can could_n't=can could_not=can will_not=will wo_n't=will
    would_n't=will would_not=will
  words/about-to/listed: able_to=can about_to going_to=will
  words/to/listed: in_order_to to
  words/not/listed: n't never no_longer not nt
  words/be-not/listed: are_n't are_not is_n't is_not was_n't was_not were_n't were_not
  words/copula-not/listed: are_n't are_not is_n't is_not was_n't was_not were_n't were_not
  words/negated-copula/listed: are_n't are_not is_n't is_not was_n't was_not were_n't were_not
  words/do-not/listed: did_n't did_not do_n't do_not does_n't does_not
  words/there-is/listed: here_are here_is there_'s there_are there_is there_was there_were
  words/there-is-no/listed: there_are_n't there_are_not there_is_n't there_is_not
  words/preposition/listed: about above across after against ahead_of along alongside amid amidst
    among amongst around as astride at atop because_of before behind below beneath beside besides
    between beyond by close_to despite down during except for from in in_front_of inside inside_of
    instead_of into like near next_to off off_of on on_top_of onto opposite out out_of outside outside_of
    over past per than through throughout thru to toward towards under underneath until up upon versus
    via with within without
  words/predicative-preposition/listed: about above across after against ahead_of along alongside
    amid amidst among amongst around as astride at atop because_of before behind below beneath beside
    besides between beyond by close_to despite down during except for from in in_front_of inside inside_of
    instead_of into like near next_to off off_of on on_top_of onto opposite out out_of outside outside_of
    over past per than through throughout thru to toward towards under underneath until up upon versus
    via with within without
  words/fronted-preposition/listed: about above across after against ahead_of along alongside amid
    amidst among amongst around as astride at atop because_of before behind below beneath beside besides
    between beyond by close_to despite down during except for from in in_front_of inside inside_of
    instead_of into like near next_to off off_of on on_top_of onto opposite out out_of outside outside_of
    over past per than through throughout thru to toward towards under underneath until up upon versus
    via with within without
  words/stranded-preposition/listed: about above across after against ahead_of along alongside amid
    amidst among amongst around as astride at atop because_of before behind below beneath beside besides
    between beyond by close_to despite down during except for from in in_front_of inside inside_of
    instead_of into like near next_to off off_of on on_top_of onto opposite out out_of outside outside_of
    over past per than through throughout thru to toward towards under underneath until up upon versus
    via with within without
  words/agent/listed: by
  words/modal-adverb/listed: almost apparently maybe nearly perhaps possibly probably seemingly
  words/noun-adverb/listed: downhill hand_in_hand home indoors outdoors side_by_side today tomorrow
    tonight uphill upside_down yesterday
  words/while-doing/listed: after when while whilst
  words/before-doing/listed: about at before by for from in into of on with without
  words/noun-of-doing/listed: for=for_doing of=of_doing
  words/and/listed: '& and and_then as_well_as but plus then yet'
  words/comma/listed: ','
  words/or/listed: nor or
  words/subordinator/listed: after although as because since so though when where while whilst
  words/fronted-subordinator/listed: after although as because since so though when where while whilst
  words/absolute/listed: as while
  words/purpose-clause/listed: as_if as_though before like so_that until
  words/if/listed: if
  words/fronted-if/listed: if
  classes/NN: compound noun
  classes/NNS: noun plural-compound
  classes/NNP: compound name noun
  classes/NNPS: compound noun
  classes/CD: numeral numeral-alone
  classes/JJ: adjective adjective-alone adverbial-adjective
  classes/JJR: adjective adverbial-adjective comparative
  classes/JJS: adjective adjective-alone
  classes/RB: adverb degree fronted-adverb numeral-adverb predicative-adverb preverbal-adverb
  classes/RBR: adverb degree
  classes/RBS: adverb degree
  classes/RP: adverb particle predicative-adverb
  classes/VB: bare-control clausal ditransitive gerund-control get intransitive linking object-control
    resultative small-clause subject-control transitive
  classes/VBP: bare-control clausal ditransitive gerund-control get intransitive linking object-control
    resultative small-clause subject-control transitive
  classes/VBZ: bare-control clausal ditransitive gerund-control get intransitive linking object-control
    resultative small-clause subject-control transitive
  classes/VBD: bare-control clausal ditransitive gerund-control get intransitive linking object-control
    resultative small-clause subject-control transitive
  classes/VBG: bare-control clausal ditransitive gerund-control get intransitive linking object-control
    participle resultative small-clause subject-control transitive
  classes/VBN: clausal intransitive participle passive passive-ditransitive subject-control transitive
  classes/silent: adjectival-predicate adjective-to attributive bare caption contact-relative fragment
    fronted-participle imperative infinitival-relative nonrestrictive participial-adjunct passive-adjunct
    passive-predicate progressive purpose reduced-relative silent-that subjectless
  classes/ditransitive: ask award bring buy call feed get give hand lend make offer pass pay read
    sell send serve show teach tell throw toss
  classes/passive-ditransitive: ask award bring buy call feed get give hand lend make offer pass pay
    read sell send serve show teach tell throw toss
  classes/subject-control: agree appear attempt begin choose continue decide expect get hate have
    hope intend learn like love need offer plan prefer prepare pretend promise refuse seem start struggle
    tend threaten try wait want wish
  classes/gerund-control: avoid begin continue enjoy finish go hate keep like love practice prefer
    start stop try
  classes/bare-control: go help
  classes/linking: appear become fall feel get go grow look remain seem smell sound stay taste turn
  classes/object-control: allow ask encourage expect force get help invite need order persuade teach
    tell urge want
  classes/small-clause: have hear help let make see watch
  classes/resultative: dye find get hold keep leave make paint turn
  classes/clausal: admit agree announce argue assume believe bet claim decide deny doubt dream explain
    fear feel find guess hear hope imagine insist pretend promise prove remind report say show suspect
    tell think understand warn wish wonder
  classes/get: get
  classes/closed: '''m ''re ''s , a am an and another are as at be because been being but every everybody
    everyone everything for from he her him his i if into is it its n''t no nobody not nothing of
    or she some somebody someone something than that the their them these they this those to was we
    were which while who whom whose with you'
  classes/animate: adult animal artist athlete baby band bird blond blonde boy bride cat chef child
    clown cook couple cowboy crowd dog employee family female friend girl groom group guard guest
    guy horse husband individual judge kid kitten lady male monkey nurse one other parent people person
    police puppy somebody someone son student team teen three two wife youth
  classes/not animate: banner beer blazer border boulder burger center color computer container corner
    counter cover dinner door elevator escalator finger fist floor flower hamburger hammer helicopter
    ladder leather letter mirror monitor motor newspaper number paper pier poster river scooter shoulder
    shower silver slipper sneaker soccer stroller summer sweater tower tractor trailer water weather
    winter wrist
  classes/done by things: advertise bear block carry cast connect contain cover cross depict describe
    display face feature have hold include involve line overlook promote pull read reflect say show
    support surround
  classes/plural only: clothes goggles jeans outdoors overalls pajamas pants scissors shorts tights
    trousers
  classes/singular: a an another each every one this
  classes/plural: couple dozen few five four hundred many several three two
  classes/above negation: all both each every few many most several some somebody someone
  words/the/listed: that the these this those
  words/most/listed: most most_of_the
  words/few/listed: few few_of_the very_few
  words/at-least/listed: at_least more_than no_fewer_than=at_least no_less_than=at_least
  words/at-most/listed: at_most=more_than fewer_than=at_least less_than=at_least no_more_than=more_than
    not_more_than=more_than
  words/exactly/listed: exactly just only precisely
  words/partitive/listed: of_the of_these of_those
  words/either-noun/listed: and or
  words/correlative/listed: both either
  words/neither-nor/listed: neither
  words/the-name/listed: the
  words/floated-all/listed: all both each
  words/be-all/listed: are_all are_both were_all were_both
  words/copula-all/listed: are_all are_both were_all were_both
  words/generic-copula/listed: are
  words/somebody/listed: anybody anyone somebody someone
  words/privative/listed: bogus counterfeit ex fake fictitious former imaginary phony
  words/noncommittal/listed: alleged aspiring possible potential putative so-called supposed suspected
    would-be
  words/less/listed: less
  words/equative/listed: as at_least_as
  words/than-any/listed: than_any
  words/than-verb/listed: are can did do does had has have is was were
  words/than-noun/listed: than
  words/than-clause/listed: than
  words/as/listed: as
  words/as-verb/listed: are can did do does had has have is was were
  words/more-than-noun/listed: more
  words/more-than-clause/listed: more
  words/more-than-subject/listed: more
  words/fewer-than-subject/listed: fewer less
  words/it-is-true/listed: it_is_a_fact_that it_is_the_case_that it_is_true_that it_was_true_that
  words/it-is-false/listed: it_is_false_that it_is_n't_the_case_that it_is_n't_true_that it_is_not_the_case_that
    it_is_not_true_that it_was_false_that
  words/used-to/listed: used_to
  words/there-is-none-doing/listed: there_are_no there_is_no there_was_no there_were_no
  words/comma-or/listed: ','
  words/either/listed: either
  words/opener/listed: and but
  words/then/listed: then
  words/unless/listed: unless
  words/fronted-unless/listed: unless
  classes/implicative: bother dare deign happen manage remember venture
  classes/negative-implicative: fail forget neglect omit
  classes/factive: discover forget know learn notice realise realize recall recognise recognize regret
    remember resent reveal see
  classes/nouns in -ing: awning building ceiling clearing clothing crossing drawing dressing duckling
    dumpling evening frosting gathering icing king landing legging lighting meeting morning opening
    painting railing ring seasoning setting sibling spring stocking string swing thing topping wedding
    wing
  classes/portion: bit bunch chunk couple crowd flock group handful herd number pack pair piece slice
    swarm
  classes/large amount: lot lots plenty
  classes/share: all any anything both each
  classes/dimension: age color colour height shape size weight
  classes/places: above at behind beside in in_front_of inside near next_to on on_top_of outside under
  classes/perception: feel hear notice see watch
  classes/veridical: become begin cause continue finish force get grow keep make remain start stay
    turn
  classes/subsective: bad big clever competent excellent experienced fast gifted good great heavy
    huge large light little long poor short skilful skilled skillful slow small talented tall tiny
    typical
  classes/no standard: boy girl guy lady man one person thing woman
  classes/scales: big/small bright/dark deep/shallow difficult/easy early/late expensive/cheap fast/slow
    fat/thin good/bad happy/sad hard/soft heavy/light high/low hot/cold large/small long/short loud/quiet
    old/new old/young quick/slow rich/poor strong/weak tall/short thick/thin warm/cool wide/narrow
  classes/human: adult baby boy brother child daughter doctor farmer father friend gentleman girl
    guy husband kid lady man mother nurse parent sister son student teacher teenager toddler wife
    woman worker
once:
  words/some/listed: any_of_the that the these this those
  words/no/listed: neither_of_the
  words/anything/listed: anybody anyone somebody someone
  words/everyone/listed: everybody everybody=somebody everyone everyone=somebody everything everything=anything
  words/everyone-who/listed: everybody everybody=somebody everyone everyone=somebody everything everything=anything
  words/nobody/listed: no-one no-one=somebody no_one no_one=somebody nobody nobody=somebody none none=anything
    noone noone=somebody nothing nothing=anything
  words/nobody-who/listed: no-one no-one=somebody no_one no_one=somebody nobody nobody=somebody none
    none=anything noone noone=somebody nothing nothing=anything
  words/pronoun/listed: herself herself=she himself himself=he itself itself=it themselves themselves=they
  words/numeral/listed: at_least_a_few=few one_or_more=one
  words/more/listed: less
  words/preposition/listed: since
  words/predicative-preposition/listed: since
  words/fronted-preposition/listed: since
  words/stranded-preposition/listed: since
  classes/CD: number
  classes/JJR: comparative-adverb comparative-of-noun
  classes/RBR: comparative comparative-adverb
  classes/VB: factive implicative negative-implicative
  classes/VBP: factive implicative negative-implicative
  classes/VBZ: factive implicative negative-implicative
  classes/VBD: factive implicative negative-implicative
  classes/VBG: factive implicative negative-implicative
  classes/VBN: factive implicative negative-implicative
  classes/ditransitive: deliver grant mail owe promise write
  classes/passive-ditransitive: deliver grant mail owe promise write
  classes/subject-control: fail forget manage
  classes/clausal: discover expect forget know learn notice realize regret remember see state suggest
    suppose
  classes/above negation: everybody everyone exactly fewer least neither no nobody
  classes/portion: eight few five four lot lots many nine one seven several six some team ten three
    two
