# What suits the text of one corpus, and not English at large.
templates:
  # `A man riding a horse`, and `riding a horse`
  caption: {category: '(S[dcl]\NP)\(S[ng]\NP)', meaning: λV.V, cost: 50}
  subjectless: {category: 'S[frg]\(S[adj]\NP)', meaning: "λV.λk.(x:entity) × V(x)(k)", cost: 50}
  absolute: {category: '(S\S)/S[frg]', meaning: λA.λB.λk.B(k) × A(λd.⊤), cost: 50}
  there-is-none-doing: {category: '(S[dcl]/(S[ng]\NP))/QP', meaning: λQ.λV.λk.¬Q(λx.V(x)(k)), cost: 50}

words:
  absolute: while as
  there-is-none-doing: there_is_no there_are_no there_was_no there_were_no

classes:
  silent: caption

conventions:
  # A caption describes what is in a picture. It states no rule, and often has no finite verb.
  captions:
    templates:
      caption: {cost: 3.4}
      subjectless: {cost: 5}
      absolute: {cost: 2}
      there-is-none-doing: {cost: -4.5}
      fragment: {cost: 3.5}
      imperative: {cost: 7}
      comma-alone: {cost: 1}
      appositive: {cost: 50}
      nonrestrictive: {cost: 2.5}
      projecting: {cost: 2.5}
      fronted-preposition: {cost: 2}
      fronted-adverb: {cost: 1.5}
      fronted-participle: {cost: 3}
      noun-of-doing: {cost: 2.5}
      before-doing: {cost: 1}
      silent-that: {cost: 1.5}
      resultative: {cost: 1}
      object-participle: {cost: 3}
      gerund: {cost: 5}
      any-gerund-control: {cost: 50}
      any-clausal: {cost: 4}
      unknown-name: {cost: 50}
      little: {cost: 50}
      defining-a: {cost: 50}
      located: {cost: 50}
      classifying: {cost: 50}
      figurative-linking: {cost: 50}
      group-and: {cost: 50}
      specific: {cost: 50}
      adjective-in: {cost: 50}
      generic: {cost: 50}
      generic-or-some: {cost: 50}
      unknown-adjective: {cost: 50}
      unanalysed-before: {cost: 50}
      unanalysed-after: {cost: 50}
      unanalysed-within: {cost: 50}
    words:
      while-doing: when
    remove:
      words:
        deictic: all
        noncommittal: average
        likeness: model cartoon
        intensional: miss draw depict portray sketch design order
      classes:
        quantified owners: a an some
        habitual links: when where once after
        also temporal: when where once
        worlds when fronted: picture painting game play event
        nouns of kinds: picture painting drawing statue sculpture model talk warning forecast attempt bid
    classes:
      linking: get turn grow go fall come look appear sound
      animate: >-
        person people child kid boy girl baby lady guy adult teen youth male female couple group crowd
        team family friend student chef cook artist athlete individual someone somebody dog puppy cat
        kitten horse bird monkey animal band police clown bride groom nurse judge guard guest employee
        cowboy parent wife husband son blond blonde other one two three
      endings of doers: er or ist man ian
      not animate: >-
        water paper sweater computer counter corner river flower tower floor door mirror color
        container trailer scooter tractor dinner beer burger hamburger banner poster ladder shoulder
        finger center sneaker slipper blazer hammer newspaper helicopter stroller shower weather
        leather pier boulder motor escalator elevator monitor wrist fist winter summer soccer silver
        cover border letter number
      done by things: >-
        cover contain display show say read surround overlook depict advertise feature hold carry pull
        support face block line connect cross bear have cast reflect describe promote involve include
      nouns in -ing: >-
        building ceiling clothing railing painting drawing evening morning wedding meeting opening
        seasoning dressing frosting icing topping awning landing clearing crossing setting lighting
        gathering string ring swing spring wing king thing sibling duckling dumpling legging stocking

  # `A man is not singing` says that no man is.
  wide_negation:
    templates:
      be-not: {category: '(S[dcl]\QP)/(S[adj]\NP)', meaning: &denial λV.λQ.λk.¬Q(λx.V(x)(k)), cost: -0.5}
      do-not: {category: '(S[dcl]\QP)/(S[b]\NP)', meaning: *denial, cost: -2}
    words:
      be-not: is_not are_not was_not were_not
      do-not: do_not does_not did_not
    classes:
      also ordinary: is_not are_not was_not were_not
      above negation: >-
        some every each all most many several few both someone somebody everyone everybody no nobody
        neither least exactly fewer

  # ccg2lambda makes a conjunct of every modifier.
  ccg2lambda:
    templates:
      degree: {meaning: &intersective INTERSECTIVE}
      modifier-degree: {meaning: λM.λN.λx.M(N)(x) × WORD(x)}
      adjective-operator: {meaning: *intersective}
      privative: {meaning: *intersective}
      noncommittal: {meaning: *intersective}
      likeness: {meaning: *intersective}
      superlative: {meaning: *intersective}
      adjective-of: {meaning: "λQ.λA.λx.A(x) × Q(λy.WORD(x,y))", cost: 1}
      adjective-to: {meaning: "λW.λA.λx.A(x) × to_do(x,W(x)(λd.⊤))"}
      participial-adjunct: {meaning: &also λW.λV.λx.λk.V(x)(k) × W(x)(λe.⊤)}
      passive-adjunct: {meaning: *also}
      without: {cost: 50}
      predicative-without: {cost: 50}
      relational-adjective: {cost: 50}
      lacking: {cost: 50}
      of-kind: {cost: 50}
      intensional: {cost: 50}
      intensional-control: {cost: 50}
      adjective-of-kind: {cost: 50}
      intensional-passive: {cost: 50}
      preposition-of-kind: {cost: 50}
      predicative-of-kind: {cost: 50}
      fronted-of-kind: {cost: 50}
      complement-of: {cost: 50}
    words:
      preposition: without instead_of
      predicative-preposition: without instead_of
    remove:
      words:
        noun: hot_dog hot_dogs guinea_pig guinea_pigs teddy_bear teddy_bears rocking_horse sea_lion
        adjective-of: to at for with about from
