# The English lexicon is all the YAML files of this folder; docs/english.md describes it. This one
# has nouns, adjectives and noun phrases, and the templates of each tag.
#
# The features of S are dcl (finite), b (bare), to, ng, pt (perfect), pss (passive), adj (any
# predicate after `be`), em (after `that`), frg (a fragment) and main (under an operator that
# covers the whole sentence). A plain S stands for any of them.
# The parser takes the reading whose costs sum to least; a tag's cost is its negative log
# probability. A template that costs 50 is off until a convention lowers that.
format: 2

templates:
  # Nouns and their modifiers
  noun: {category: N, meaning: NOUN}
  anything: {category: N, meaning: λx.⊤}
  somebody: {category: N, meaning: λx.somebody(x)}
  # The subject of a rule may be a firm or an animal: `if someone breaks the contract`.
  whoever: {category: N, meaning: λx.⊤, cost: -2.5}
  compound: {category: N/N, meaning: &compound "λN.λx.N(x) × nn(x,WORD)", cost: 0.2}
  classifying: {category: N/N, meaning: "λN.λx.N(x) × field(x,WORD)"}
  plural-compound: {category: N/N, meaning: *compound, cost: 2}
  numeral: {category: N/N, meaning: INTERSECTIVE}
  numeral-alone: {category: N, meaning: NOUN, cost: 1.5}
  number: {category: "NP[number]", meaning: WORD}
  partitive: {category: (N\N)/N, meaning: "λM.λN.λx.N(x) × (y:entity) × M(y) × of(x,y)", cost: 0.4}
  counted-of: {category: N/N, meaning: λN.N, cost: -1}
  either-noun: {category: (N\N)/N, meaning: λM.λN.λx.N(x) + M(x), cost: -3}
  of: {category: (N\N)/QP, meaning: "λQ.λN.λx.N(x) × Q(λy.of(x,y))"}
  # A risk of fire needs no fire.
  of-kind: {category: (N\N)/QP, meaning: "λQ.λN.λx.N(x) × WORD(x,λy.Q(λz.y = z))", cost: -1.5}
  noun-content: {category: '(N\N)/S[dcl]', meaning: NOUN_CONTENT, cost: -0.5}
  silent-content: {category: '(N\N)\S[dcl]', meaning: NOUN_CONTENT}
  noun-of-doing:
    category: '(N\N)/(S[ng]\NP)'
    meaning: λV.λN.λx.N(x) × WORD(x,(y:entity) × V(y)(λe.⊤))
    cost: 1
  else: {category: N\N, meaning: INTERSECTIVE, cost: -1}
  aside: {category: QP\QP, meaning: "λQ.λP.Q(λx.aside(x,WORD) × P(x))"}
  noun-aside: {category: N\N, meaning: &aside "λN.λx.N(x) × aside(x,WORD)", cost: 1.2}
  modifier-aside: {category: N/N, meaning: *aside, cost: 2}
  verb-aside: {category: (S\NP)\(S\NP), meaning: "λV.λx.λk.V(x)(λe.aside(e,WORD) × k(e))", cost: 1.5}
  and-so-on: {category: QP\QP, meaning: λQ.Q, cost: -1}

  # Adjectives
  adjective: {category: "N[adj]", meaning: NOUN}
  adjective-alone: {category: N, meaning: NOUN, cost: 4}
  attributive: {category: '(N/N)\N[adj]', meaning: λA.λN.λx.N(x) × A(x)}
  participle: {category: N/N, meaning: INTERSECTIVE, cost: 1}
  # A `painted door` is a door that is painted, and a `barking dog` one that barks.
  passive-adjective: {category: "N[adj]", meaning: "λx.(e:event) × WORD(e) × obj(e,x)"}
  active-participle: {category: N/N, meaning: "λN.λx.N(x) × (e:event) × WORD(e) × subj(e,x)", cost: 1}
  privative: {category: N/N, meaning: λN.λx.WORD(N(x)) × ¬N(x), cost: -1}
  noncommittal: {category: N/N, meaning: NONSUBSECTIVE, cost: -1}
  unknown-adjective: {category: N/N, meaning: NONSUBSECTIVE}
  likeness: {category: N/N, meaning: λN.λx.WORD(x) × so_called(N(x)), cost: -1}
  superlative: {category: N/N, meaning: "λN.λx.N(x) × WORD(x,λy.N(y))", cost: -0.2}
  superlative-alone: {category: N, meaning: "λx.WORD(x,λy.⊤)", cost: 2.5}
  superlative-among: {category: N/(N\N), meaning: "λM.λx.M(λy.⊤)(x) × WORD(x,λy.M(λz.⊤)(y))", cost: 1}
  most-adjective: {category: "(N/N)/N[adj]", meaning: "λA.λN.λx.N(x) × WORD(x,λy.A(y),λy.N(y))", cost: -1.5}
  adjective-of: {category: '(N[adj]\N[adj])/QP', meaning: "λQ.λA.λx.A(x) × Q(λy.WORD(x,y,λz.A(z)))"}
  adjective-in:
    category: (N[adj]\N[adj])/QP
    meaning: λQ.λA.λx.A(x) × (e:event) × be(e) × subj(e,x) × Q(λy.WORD(e,y))
    cost: -0.1
  # What is `free of charge` or `allergic to nuts` need not be free or allergic as such.
  relational-adjective: {category: "N[adj]/QP", meaning: "λQ.λx.Q(λy.WORD(x,y))", cost: -1, operator: true}
  adjective-of-kind: {category: "N[adj]/QP", meaning: "λQ.λx.WORD(x,λy.Q(λz.y = z))", cost: -2.2}
  lacking: {category: "N[adj]/QP", meaning: "λQ.λx.¬Q(λy.(e:event) × with(e,y) × subj(e,x))", cost: -1}
  measured-adjective: {category: 'N[adj]\QP', meaning: "λQ.λx.Q(λy.WORD(x,y))", cost: -1.5, operator: true}
  adjective-to:
    category: '(N[adj]\N[adj])\(S[to]\NP)'
    meaning: λW.λA.λx.A(x) × to_do(x,A(x),W(x)(λd.⊤))
  adjective-that:
    category: '(N[adj]\N[adj])\S[em]'
    meaning: λS.λA.λx.A(x) × about_that(x,A(x),S(λd.⊤))
    cost: 0.5
  enough: {category: 'N[adj]\N[adj]', meaning: λA.λx.WORD(A(x)), cost: -2}

  # Comparison
  comparative: {category: "N[adj]/QP[than]", meaning: "λQ.λx.Q(λy.more(x,y,λz.WORD(z)))", cost: -1}
  comparative-of-noun:
    category: (N/QP[than])/N
    meaning: λN.λQ.λx.N(x) × Q(λy.N(y) × more(x,y,λz.WORD(z)))
    cost: -1
  comparative-adverb:
    category: '((S\NP)\(S\NP))/QP[than]'
    meaning: λQ.λV.λx.λk.V(x)(k) × Q(λy.more(x,y,λz.V(z)(λe.WORD(e))))
    cost: -0.5
  lesser-adverb:
    category: '((S\NP)\(S\NP))/QP[than]'
    meaning: λQ.λV.λx.λk.V(x)(k) × Q(λy.more(y,x,λz.V(z)(λe.WORD(e))))
    cost: -0.5
  equative-adverb:
    category: '((S\NP)\(S\NP))/QP[as]'
    meaning: λQ.λV.λx.λk.V(x)(k) × Q(λy.as_much(x,y,λz.V(z)(λe.WORD(e))))
    cost: -0.5
  more: {category: "(N[adj]/QP[than])/N[adj]", meaning: "λA.λQ.λx.Q(λy.more(x,y,λz.A(z)))", cost: -1}
  more-of-noun:
    category: ((N/QP[than])/N)/N[adj]
    meaning: λA.λN.λQ.λx.N(x) × Q(λy.more(x,y,λz.A(z)))
    cost: -1
  less: {category: "(N[adj]/QP[than])/N[adj]", meaning: "λA.λQ.λx.Q(λy.more(y,x,λz.A(z)))", cost: -1}
  equative: {category: "(N[adj]/QP[as])/N[adj]", meaning: "λA.λQ.λx.Q(λy.as_much(x,y,λz.A(z)))", cost: -1}
  than: {category: "QP[than]/QP", meaning: λQ.Q}
  than-any: {category: "QP[than]/N", meaning: EVERY, cost: -0.5}
  than-verb: {category: 'QP[than]\QP[than]', meaning: λQ.Q, cost: -1}
  than-noun: {category: "QP[rivals]/N", meaning: EVERY, cost: 0.4}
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

  # Determiners
  some: {category: QP/N, meaning: SOME}
  bare: {category: QP\N, meaning: SOME, cost: 0.6}
  # `did not read some books` is about certain books.
  specific: {category: QP/N, meaning: λN.THE(λx.N(x) × certain(x)), cost: -1.5, operator: true}
  generic: {category: QP\N, meaning: EVERY, cost: -1}
  # `Birds sit on the roof` may be a rule or a report, so it is proved only if both are.
  generic-or-some: {category: QP\N, meaning: "λN.λP.((y:entity) × N(y)) × EVERY(N)(P)", cost: -1}
  generic-a: {category: QP/N, meaning: EVERY, cost: -1.5}
  defining-a: {category: QP/N, meaning: "λN.λP.((y:entity) × N(y)) × EVERY(N)(P)", cost: -1}
  the: {category: QP/N, meaning: THE}
  # `this week` needs no earlier week, and `did not eat the core of an apple` no apple.
  deictic: {category: QP/N, meaning: λN.SOME(λx.N(x) × WORD(x)), cost: -1.5}
  dependent-the: {category: QP/N, meaning: SOME, cost: -1.5}
  # `her life and career` are her life and her career.
  shared-noun: {category: (QP\(QP/N))\N, meaning: λN.λD.D(N), cost: 0.05}
  shared-modifier:
    category: ((QP\(QP/N))\(QP\(QP/N)))\(N\N)
    meaning: λM.λC.λD.C(λN.D(M(N)))
  bare-nouns: {category: QP\(QP\(QP/N)), meaning: λC.C(SOME), cost: 0.6}
  every: {category: QP/N, meaning: EVERY}
  any: {category: QP/N, meaning: EVERY, cost: -1.5}
  no: {category: QP/N, meaning: NO}
  most: {category: QP/N, meaning: "λN.λP.(x:entity) × N(x) × WORD(x,λy.N(y)) × P(x)", cost: -0.5}
  few: {category: QP/N, meaning: λN.NO(λx.N(x) × many(x)), cost: -0.5}
  very-few: {category: QP/N, meaning: λN.λP.NO(λx.N(x) × many(x))(P) × NO(λx.N(x) × quite_a_few(x))(P), cost: -0.5}
  little: {category: QP/N, meaning: λN.NO(λx.N(x) × much(x)), cost: -0.5}
  quantifier: {category: QP/N, meaning: QUANTIFIER}
  at-least: {category: "(QP/N)/NP[number]", meaning: "λn.λN.SOME(λx.N(x) × WORD(x,n))", cost: -1, operator: true}
  at-most: {category: "(QP/N)/NP[number]", meaning: "λn.λN.NO(λx.N(x) × WORD(x,n))", cost: -1}
  exactly:
    category: (QP/N)/NP[number]
    meaning: λn.λN.λP.SOME(λx.N(x) × at_least(x,n))(P) × NO(λx.N(x) × more_than(x,n))(P)
    cost: -1
  bounded-numeral: {category: "(N/N)/NP[number]", meaning: "λn.λN.λx.N(x) × WORD(x,n)", cost: 1, operator: true}
  without-noun: {category: QP\(QP/N), meaning: λD.D(λx.⊤), cost: 1.5}
  exception: {category: "QP[except]/QP", meaning: λQ.Q, operator: true}
  every-except: {category: "(QP/QP[except])/N", meaning: EVERY_EXCEPT, cost: -3}
  no-except: {category: "(QP/QP[except])/N", meaning: NO_EXCEPT, cost: -3}
  everyone-except: {category: "QP/QP[except]", meaning: EVERY_EXCEPT(NOUN), cost: -3}
  nobody-except: {category: "QP/QP[except]", meaning: NO_EXCEPT(NOUN), cost: -3}
  every-does-except:
    category: '((S[dcl]/QP[except])/(S[dcl]\NP))/N'
    meaning: λN.λV.λQ.λk.EVERY_EXCEPT(N)(Q)(λx.V(x)(k))
    cost: -3
  no-does-except:
    category: '((S[dcl]/QP[except])/(S[dcl]\NP))/N'
    meaning: λN.λV.λQ.λk.NO_EXCEPT(N)(Q)(λx.V(x)(k))
    cost: -3
  everyone-does-except:
    category: '(S[dcl]/QP[except])/(S[dcl]\NP)'
    meaning: λV.λQ.λk.EVERY_EXCEPT(NOUN)(Q)(λx.V(x)(k))
    cost: -3
  nobody-does-except:
    category: '(S[dcl]/QP[except])/(S[dcl]\NP)'
    meaning: λV.λQ.λk.NO_EXCEPT(NOUN)(Q)(λx.V(x)(k))
    cost: -3
  floated-all:
    category: '(S[dcl]\QP)/(S[dcl]\NP)'
    meaning: &floated λV.λQ.λk.Q(λx.V(x)(k)) × ((y:entity) → Q(λx.x = y) → V(y)(k))
    cost: -2
  floated-in-predicate: {category: (S\NP)/(S\NP), meaning: λV.V, cost: 1}
  be-all: {category: '(S[dcl]\QP)/(S[adj]\NP)', meaning: *floated, cost: -2}

  # Whole noun phrases
  name: {category: QP, meaning: NAME, cost: 0.3}
  name-as-noun: {category: N, meaning: λx.x = WORD, cost: -0.3}
  unknown-name: {category: QP, meaning: NAME, cost: -0.2}
  the-name: {category: QP/QP, meaning: λQ.Q, cost: -0.5}
  # The name in `the poet Ada Okafor`, and the second in `Denver, Colorado`.
  named: {category: N\N, meaning: λN.λx.N(x) × x = WORD, cost: 0.2}
  name-qualifier: {category: QP\QP, meaning: "λQ.λP.Q(λx.nn(x,WORD) × P(x))", cost: 1.5}
  aged: {category: QP\QP, meaning: "λQ.λP.Q(λx.aged(x,WORD) × P(x))", cost: -1}
  pronoun: {category: QP, meaning: PRONOUN}
  emphatic: {category: QP\QP, meaning: λQ.Q, cost: 0.5}
  weather-it: {category: QP, meaning: NAME, cost: -1.5}
  everyone: {category: QP, meaning: EVERY(NOUN)}
  anyone: {category: QP, meaning: EVERY(NOUN), cost: -1}
  everyone-who: {category: QP/(N\N), meaning: &all-who λM.EVERY(M(NOUN))}
  anyone-who: {category: QP/(N\N), meaning: *all-who, cost: -1}
  those-who: {category: QP/(N\N), meaning: λM.THE(M(λx.⊤)), cost: -0.5}
  almost-everyone: {category: QP, meaning: "λP.(x:entity) × WORD(x) × almost_all(x,λy.WORD(y)) × P(x)", cost: -1}
  hardly-anyone: {category: QP, meaning: λP.NO(λx.WORD(x) × many(x))(P) × NO(λx.WORD(x) × quite_a_few(x))(P)}
  nobody: {category: QP, meaning: NO(NOUN)}
  nobody-who: {category: QP/(N\N), meaning: λM.NO(M(NOUN))}
  only: {category: QP/QP, meaning: ONLY, cost: 0.3}
  possessive-pronoun:
    category: QP/N
    meaning: λN.THE(λy.belongs(y,π1(@((z:entity) × WORD(z)))) × N(y))
  possessive: {category: (QP/N)\QP, meaning: "λQ.λN.THE(λy.N(y) × Q(λz.poss(y,z)))"}
  # `each child's toy`, in which the owner is quantified, and `all of Kim's toys`.
  distributed-possessive:
    category: (QP/N)\QP
    meaning: λQ.λN.λP.Q(λz.SOME(λy.N(y) × poss(y,z))(P))
    cost: -0.5
  possessive-modifier: {category: (N/N)\QP, meaning: "λQ.λN.λx.N(x) × Q(λz.poss(x,z))", cost: -0.6}
  possessive-pronoun-modifier:
    category: N/N
    meaning: λN.λx.belongs(x,π1(@((z:entity) × WORD(z)))) × N(x)
  possessive-alone: {category: QP\QP, meaning: "λQ.THE(λy.Q(λz.poss(y,z)))", cost: 3}
  members-of: {category: N/QP, meaning: "λQ.λx.Q(λy.of(x,y))", cost: 2}

  # Relative clauses and apposition
  subject-relative: {category: '(N\N)/(S[dcl]\NP)', meaning: RELATIVE}
  object-relative: {category: '(N\N)/(S[dcl]/NP)', meaning: RELATIVE}
  adjunct-relative: {category: '(N\N)/S[dcl]', meaning: "λS.λN.λx.N(x) × S(λe.WORD(e,x))"}
  whose:
    category: '((N\N)/(S[dcl]\NP))/N'
    meaning: λM.λV.λN.λx.N(x) × (y:entity) × M(y) × poss(y,x) × V(y)(λe.⊤)
  part-of-which:
    category: '((N\N)/(S[dcl]\NP))\QP'
    meaning: λQ.λV.λN.λx.N(x) × Q(λy.of(y,x) × V(y)(λe.⊤))
  reduced-relative: {category: '(N\N)\(S[adj]\NP)', meaning: RELATIVE, cost: 0.32}
  contact-relative: {category: '(N\N)\(S[dcl]/NP)', meaning: RELATIVE, cost: 3}
  infinitival-relative:
    category: '(N\N)\(S[to]\NP)'
    meaning: λV.λN.λx.N(x) × for_doing(x,(y:entity) × V(y)(λe.⊤))
    cost: 3
  appositive: {category: (N\N)\QP, meaning: λR.λN.λx.N(x) × R(λy.x = y), cost: 1}
  nonrestrictive: {category: (QP\QP)\(N\N), meaning: NONRESTRICTIVE, cost: 0.2}
  # What is said in passing is outside a negation or a condition around it.
  projecting:
    category: (QP\QP)\(N\N)
    meaning: λM.λQ.λP.Q(λx.THE(λy.y = x × M(λz.⊤)(y))(P))
    cost: 0.2
  free-subject-relative: {category: 'QP/(S[dcl]\NP)', meaning: &what λV.SOME(λx.V(x)(λe.⊤))}
  free-object-relative: {category: 'QP/(S[dcl]/NP)', meaning: *what}
  whoever-does: {category: 'QP/(S[dcl]\NP)', meaning: &whoever λV.EVERY(λx.V(x)(λe.⊤))}
  whatever-one-does: {category: 'QP/(S[dcl]/NP)', meaning: *whoever}

words:
  some: a an some another any some_of_the any_of_the either such_a such_an a_single
  specific: some
  generic-a: a an
  defining-a: a an
  and-so-on: etc etc. and_so_on and_so_forth and_the_like
  adjective-in: in on among amongst during within throughout around across toward towards against
  else: {other: else}
  deictic: {current: this these, whole: all}
  dependent-the: the
  the: the this that these those
  every: &every >-
    every each all both all_the all_of_the each_of_the both_of_the all_these all_those all_of_these
    all_of_those each_of_these both_of_these every_one_of_the every_single all_of each_of both_of
  any: any any_of_the whichever
  no: &no no neither none none_of_the neither_of_the none_of_these none_of_those none_of neither_of not_one not_a_single nary_a
  most:
    most: most most_of_the most_of_these most_of_those most_of the_majority_of the_majority_of_the
    almost_all: >-
      almost_all almost_every nearly_all nearly_every virtually_all virtually_every practically_all
      practically_every almost_all_the almost_all_of_the nearly_all_the nearly_all_of_the
  few: not_many not_many_of_the few few_of_the few_of_these few_of
  very-few: very_few very_few_of_the hardly_any scarcely_any barely_any almost_no virtually_no practically_no next_to_no
  little: little very_little
  quantifier: too_many too_much too_much_of_a too_few too_little fewer less insufficient fewest least
  at-least: &lower-bounds
    at_least: at_least no_fewer_than no_less_than not_less_than a_minimum_of
    more_than: more_than over upwards_of in_excess_of
    just_over: just_over a_little_over slightly_over slightly_more_than
    well_over: well_over far_more_than
    about: about around approximately roughly circa some an_estimated close_to
    nearly: nearly almost just_under
    up_to: up_to as_many_as as_much_as
  at-most:
    more_than: at_most no_more_than not_more_than a_maximum_of
    at_least: fewer_than less_than under
  bounded-numeral: *lower-bounds
  exactly: exactly precisely just only
  exception: &except >-
    except except_for but apart_from aside_from other_than save save_for excluding excepting bar
    barring with_the_exception_of besides
  every-except: *every
  every-does-except: *every
  no-except: *no
  no-does-except: *no
  everyone: &everyone {somebody: everyone everybody, anything: everything}
  everyone-who: {somebody: everyone everybody, anything: everything all all_those}
  everyone-except: {somebody: everyone everybody, anything: everything all}
  everyone-does-except: *everyone
  anyone: &anyone {somebody: anyone anybody, anything: anything}
  anyone-who: *anyone
  those-who: those that
  almost-everyone:
    somebody: almost_everyone almost_everybody nearly_everyone nearly_everybody virtually_everyone
    anything: almost_everything nearly_everything virtually_everything
  hardly-anyone:
    somebody: hardly_anyone hardly_anybody scarcely_anyone almost_nobody almost_no_one virtually_nobody virtually_no_one
    anything: hardly_anything scarcely_anything almost_nothing virtually_nothing next_to_nothing
  nobody: &nobody {somebody: nobody no_one no-one noone, anything: nothing none neither}
  nobody-who: *nobody
  nobody-except: *nobody
  nobody-does-except: *nobody
  anything: something anything some any
  somebody: someone somebody anyone anybody
  whoever: someone somebody anyone anybody
  number: {one: a an}
  partitive: of_the of_these of_those
  counted-of: of_the of_these of_those of
  members-of: of
  either-noun: and or
  the-name: the
  floated-all: all each both
  floated-in-predicate: all each both
  be-all: are_all were_all are_both were_both
  only: only
  pronoun:
    he: he him he_or_she him_or_her
    she: she her
    it: it
    they: they them
    himself: himself
    herself: herself
    itself: itself
    themselves: themselves
    we: we us ourselves
    i: i me myself
    you: you yourself yourselves
    this: this these
    that: that those
    each_other: each_other one_another
    mine: mine
    yours: yours
    hers: hers
    ours: ours
    theirs: theirs
  emphatic: himself herself itself themselves myself yourself ourselves
  weather-it: it
  noun:
    other: another
    both: both
    all: all
    each: each
    most: most
    human: human_being human_beings
    # Compounds that are no kind of their last word
    hot_dog: hot_dog hot_dogs
    guinea_pig: guinea_pig guinea_pigs
    prairie_dog: prairie_dog prairie_dogs
    sea_lion: sea_lion sea_lions
    sea_horse: sea_horse sea_horses
    rocking_horse: rocking_horse rocking_horses
    teddy_bear: teddy_bear teddy_bears
    black_hole: black_hole black_holes
    red_herring: red_herring red_herrings
    shooting_star: shooting_star shooting_stars
    real_estate: real_estate
    artificial_intelligence: artificial_intelligence
    virtual_reality: virtual_reality
  possessive-pronoun: &owners {he: his his_or_her, she: her, it: its, they: their, we: our, i: my, you: your}
  possessive-pronoun-modifier: *owners
  possessive: &apostrophe "'s ' s"
  distributed-possessive: *apostrophe
  possessive-modifier: *apostrophe
  possessive-alone: *apostrophe
  numeral: {few: a_few at_least_a_few, one: one_or_more, quite_a_few: quite_a_few, much: a_little, more: more, such: such}
  privative: >-
    former ex erstwhile fake faked counterfeit phony phoney bogus sham mock pseudo faux ersatz
    fictitious imaginary nonexistent non-existent wannabe
  noncommittal: >-
    alleged supposed putative suspected accused presumed presumptive assumed purported reputed
    reported rumored rumoured claimed perceived imagined apparent ostensible seeming so-called
    self-styled self-appointed self-declared self-proclaimed self-described potential possible probable likely unlikely impossible
    improbable conceivable hypothetical theoretical questionable doubtful dubious disputed debatable
    arguable unconfirmed unproven would-be aspiring budding prospective future incoming upcoming
    forthcoming impending imminent pending eventual soon-to-be next previous past one-time onetime
    sometime outgoing retired deposed ousted defunct planned proposed intended projected predicted
    forecast expected anticipated promised threatened attempted failed aborted abortive cancelled
    canceled averted avoided prevented postponed scrapped vice deputy assistant associate acting
    interim honorary shadow substitute surrogate trainee apprentice near quasi semi half partial
    virtual nominal token symbolic figurative metaphorical false forged spurious fictional mythical
    mythological pretend simulated artificial imitation anti average
  likeness: toy model replica stuffed cartoon inflatable origami plush lego dummy decoy
  superlative: >-
    first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth last final only
    next past previous sole main chief principal primary top foremost favorite favourite
  most-adjective: {superlative: most, least: least}
  adjective-of: {adjective_of: of, adjective_to: to, adjective_at: at, adjective_for: for, adjective_with: with, adjective_about: about, adjective_from: from}
  relational-adjective: >-
    allergic_to similar_to identical_to equal_to equivalent_to close_to related_to married_to
    different_from distinct_from separate_from far_from responsible_for liable_for eligible_for
    suitable_for fit_for ready_for good_at bad_at good_for bad_for short_of capable_of incapable_of
    fond_of aware_of unaware_of immune_to prone_to subject_to open_to blind_to deaf_to new_to
    dependent_on independent_of compatible_with incompatible_with consistent_with inconsistent_with
    familiar_with unfamiliar_with rich_in poor_in low_in high_in deficient_in sick_of tired_of
    true_of worthy_of worth exempt_from safe_from absent_from
  adjective-of-kind: >-
    afraid_of scared_of frightened_of fearful_of wary_of suspicious_of eager_for desperate_for
    anxious_for hungry_for eligible_for capable_of incapable_of ready_for prone_to immune_to
    vulnerable_to worthy_of short_of allergic_to averse_to intolerant_of sick_of tired_of
  lacking: free_of free_from devoid_of empty_of bereft_of lacking_in
  measured-adjective: old high tall long wide deep thick short late early
  enough: enough
  more: more
  more-of-noun: more
  less: less
  equative: as at_least_as just_as so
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
  of-kind: {of_kind: of, for_kind: for, against_kind: against, about_kind: about}
  noun-content: {content: that}
  noun-of-doing: {of_doing: of, for_doing: for, to_doing: to, about_doing: about, in_doing: in}
  subject-relative: who which that all_of_which both_of_which all_of_whom both_of_whom
  object-relative: who whom which that
  adjunct-relative:
    in: where in_which in_whom wherein
    on: on_which on_whom upon_which
    at: when at_which
    to: to_which to_whom
    for: for_which for_whom
    with: with_which with_whom
    from: from_which from_whom
    by: by_which by_whom whereby
    through: through_which
    during: during_which
    under: under_which
    over: over_which
    about: about_which about_whom
    after: after_which
    into: into_which
    around: around_which
    among: among_which among_whom
    within: within_which
    because_of: why
  whose: whose
  part-of-which: of_which of_whom
  free-subject-relative: what who
  free-object-relative: what who whom
  whoever-does: whoever whatever
  whatever-one-does: whoever whatever whomever

classes:
  # The templates of each tag. Adverbs and verbs have theirs in their own files.
  NN: noun compound
  NNS: noun plural-compound
  NNP: noun compound
  NNPS: noun compound
  CD: numeral numeral-alone number
  JJ: adjective adjective-alone
  JJR: adjective adjective-alone comparative comparative-of-noun comparative-adverb
  JJS: superlative superlative-alone superlative-among adjective
  DATE: name compound named
  ASIDE: aside noun-aside modifier-aside verb-aside
  # These apply to any constituent. Other silent words apply only where their context allows.
  silent: bare attributive reduced-relative progressive passive-predicate adjectival-predicate

  # These have only the readings that `words` gives them.
  closed: >-
    a an the and or but nor of is are was were am be been being 's 're 'm 've 'll 'd not he she it
    they we i you him them me his her its their my our your who whom whose which what that this these
    those to with at from into for while as if someone somebody something anyone anybody anything
    nobody nothing everyone everybody everything every each no than , . ? " because another some any
    in on by himself herself itself themselves myself yourself ourselves iff would could should shall whether unless although during without
  # These are listed operators, and have other readings too.
  also ordinary: >-
    can may might must will need like or , and once since while past next first second last top main chief
    final worth only most more less least little so as before after until but save bar over
    under about around just even half model toy assistant associate deputy shadow substitute
    forecast token dummy cartoon provided given granted following pending
    barring excluding failing there_is_no there_are_no there_was_no there_were_no all_of each_of
    both_of none_of most_of few_of neither_of close_to far_from all both do does did have has had
    enough likely else otherwise a_little well still too yet then that for on in of to with by from against used_to where when how each_time
  plural only: >-
    shorts pants jeans trousers clothes scissors goggles overalls pajamas tights goods means news series species media data
    politics economics physics mathematics
  # These are also nouns, but are adjectives before a noun.
  plain adjectives: >-
    black white red green blue yellow purple pink brown gray grey round square flat cold quiet calm
    kind mean smart rough young old wet dry sweet sour bitter wild safe good evil rich poor fat
  # Nouns that can be a subject with no determiner, beside the theory's `mass noun`.
  uncounted: >-
    love hate fear anger joy hope faith luck truth beauty peace war life death time money work power
    energy heat light sound noise smoke steam fog rain snow wind fire air gas fuel petrol sand dust
    mud grass gold silver iron steel oxygen salt alcohol poison medicine traffic research trade
    crime history science art sport sleep exercise health wealth knowledge nature society language
    football soccer tennis chess dinner lunch breakfast winter summer spring autumn tofu garlic
  uncounted endings: tion sion ment ness ity ism ance ence ship ure sis ogy esty dom ing
  no plural in -s: man woman men women child children people
  singular: a an one another this every each
  plural: few many several couple dozen hundred two three four five
  # A bare noun phrase with one of these states no rule.
  vague counts: many several few numerous various countless other certain some most more such enough much multiple
  # A clause with one of these is not plain: its event is under a negation or a quantifier.
  scope takers: >-
    not never no nobody nothing none neither nor nowhere few hardly scarcely barely seldom rarely
    every each all everyone everybody everything any anyone anything fewer less only fail failed
    fails lack lacks lacked
  clause openers: ", and but or nor that then so yet because if while when although though unless"
  exceptions: except but apart aside other save excluding excepting bar barring exception besides
  # These stay words of their own before a hyphen.
  scoping prefixes: ex vice pseudo quasi mock
  # Adjectives that take a clause without `that`, and nouns that can be said of a clause.
  attitudes: sure certain glad happy sorry afraid aware confident convinced surprised worried
  of clauses: >-
    shame pity surprise wonder mystery miracle mistake error crime offence offense duty
    responsibility job pleasure honor honour privilege fun time idea myth secret coincidence thing
  # `a firm's stock` is no definite description.
  quantified owners: every each no any neither a an some
  # A hyphenated word with one of these can still be a verb.
  verb prefixes: re co pre de un over under out mis cross self
  negations: not never no nobody nothing none neither nor without hardly scarcely
  # A noun phrase that starts so has a referent, whatever verb or preposition takes it.
  definite: >-
    the this that these those my your his her its our their me you him it us them himself herself
    itself themselves
  # An image of a lion is `a stone lion`, but `a stone wall` is a wall.
  materials: >-
    stone marble bronze brass iron steel metal wooden wood plastic rubber paper cardboard clay
    ceramic porcelain glass wax chocolate sugar snow ice sand silk balloon robot robotic mechanical
  creatures: >-
    man woman boy girl child baby person soldier horse lion tiger bear dog cat rabbit bunny duck
    chicken bird fish frog snake elephant dinosaur dragon pig cow sheep monkey owl eagle swan spider
    flower rose tree plant apple egg fruit
  nouns of kinds: >-
    lack absence shortage dearth want need demand desire wish hope plan proposal request search hunt
    call application promise threat risk danger chance possibility probability likelihood prospect
    fear suspicion accusation allegation claim rumor rumour report idea concept notion dream vision
    illusion imitation picture painting drawing sketch statue sculpture model design blueprint
    recipe cure protection insurance prevention ban denial story myth legend talk warning
    forecast prediction expectation attempt bid odds
  nouns with that: >-
    fact claim idea belief view opinion theory hypothesis notion assumption suggestion statement
    report rumor rumour news story allegation accusation assertion argument evidence proof sign
    signal indication possibility chance risk likelihood probability hope fear concern worry doubt
    suspicion feeling sense impression promise guarantee warning threat announcement revelation
    perception impression realization realisation recognition understanding knowledge awareness
    expectation prediction speculation contention insistence admission acknowledgement declaration
    confirmation assurance pledge complaint criticism charge message information principle premise
    observation confidence conviction consensus agreement ruling recommendation danger
    question discovery conclusion finding requirement condition rule demand request proposal reason
  done to claims: >-
    make hear read see give have hold raise present offer write tell spread reject accept deny support
    express share believe find publish receive issue get set impose feel
  endings of peoples: ans eks ards ites
  nouns with to: >-
    ability inability capacity power right duty obligation permission authority chance opportunity
    option reason way means time need desire wish urge plan intention attempt effort bid decision
    agreement promise proposal offer request order refusal failure tendency willingness
    responsibility courage freedom condition position something anything nothing
  # `President Okafor` is Okafor. `Mrs Okafor` is not Mr Okafor, so that title stays in the name.
  titles: >-
    president king queen prince princess emperor empress pope bishop reverend rabbi imam senator
    governor mayor judge justice minister chancellor secretary general admiral captain colonel
    major lieutenant sergeant officer detective professor doctor coach chairman director ambassador
  points of the compass: north south east west central latin northern southern eastern western
  said of one: >-
    wreck mess disaster ruin write-off bargain fake forgery replica copy duplicate gift present loan
    rental problem success failure flop hit mistake surprise match favourite favorite exception
  people by their place: >-
    member guest client patient witness suspect victim relative cousin uncle aunt nephew niece pupil
    employee resident tenant delegate participant applicant defendant native local teammate
  # Before a noun, such an adjective names a field or a kind: a `criminal lawyer` is not criminal.
  relational adjectives: >-
    criminal chemical musical medical nuclear civil legal moral political social financial
    economic commercial industrial electrical mechanical physical mental dental clinical surgical
    plastic antique classical cultural environmental agricultural genetic military naval marine
    foreign domestic historical religious organic structural molecular theoretical experimental
    presidential congressional parliamentary royal editorial literary theatrical nautical
    personal private public general natural technical artistic scientific rural urban
  profession noun: >-
    attorney counsel judge detective surgeon nurse consultant architect expert analyst student agent
    chief secretary correspondent aide assistant
  fields: history literature language art music law food wine film culture studies politics cuisine
  # In `a small business owner`, an adjective may be the first noun's, unless it is one of these.
  said of the person: >-
    young old elderly tall short fat thin female male blond blonde bald pregnant senior junior chief
    new good bad great famous prominent leading respected experienced angry happy tired sick ill
    dead rich poor brave honest corrupt friendly local retired
  # Nor is a `complete stranger` complete.
  adverbial adjectives: complete total utter absolute mere perfect occasional late outright lifelong
  # Compounds that are no kind of their last word.
  fixed compounds: >-
    ice_cream peanut_butter cocoa_butter coconut_milk soy_milk almond_milk root_beer ginger_beer
    ginger_ale sweet_potato cotton_candy cotton_wool steel_wool dry_ice kidney_stone
    bath_salt baking_soda soap_opera
    think_tank brain_drain couch_potato loan_shark party_animal night_owl
    early_bird white_elephant paper_tiger cash_cow lame_duck sea_cow sea_urchin
    sea_cucumber sea_anemone sand_dollar mountain_lion koala_bear flying_fox
    family_tree shoe_tree christmas_cracker
    computer_mouse computer_virus search_engine web_page home_page hard_drive flash_drive
    power_plant fire_drill traffic_jam speed_trap glass_ceiling
    blue_chip green_card silver_lining silver_bullet melting_pot
    ivory_tower smoking_gun hot_potato cold_turkey cold_war cold_shoulder
    white_lie big_bang light_year milky_way falling_star north_pole
    south_pole heart_attack panic_attack shock_wave heat_wave crime_wave baby_boom
    foster_mother foster_father foster_parent foster_child founding_father
    first_lady straw_man gingerbread_man
    prime_time pen_name pen_friend poster_child ghost_writer spin_doctor
    witch_doctor tree_surgeon drama_queen beauty_queen movie_star pop_star rock_star film_star
  name links: of de del della di da du van von der den la le al bin ibn upon
  months: january february march april may june july august september october november december
  weekdays: monday tuesday wednesday thursday friday saturday sunday
  time nouns: >-
    second minute hour day week fortnight month year decade century morning afternoon evening night
    weekend weekday season spring summer autumn fall winter semester term quarter holiday time
    moment era period
  # A measure before one of these is its margin.
  after a margin: >-
    after before prior ahead into from behind above below beyond past outside off north south east
    west northeast northwest southeast southwest
  # A parenthesis with one of these still only glosses: `(born 1950)`, `(now Slovakia)`.
  glossing words: >-
    born died ruled reigned founded established built published called known named meaning
    pronounced abbreviated estimated pictured including now today formerly also literally and or
  # After a noun, these participles are still about the clause.
  of the clause: based compared armed dressed accompanied using depending citing
  weather verbs: rain snow hail drizzle pour thunder sleet

# Inference unfolds these.
definitions:
  thing: λx.⊤
