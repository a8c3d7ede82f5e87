# Counts, measures and degrees; docs/quantities.md describes them.
templates:
  measured-adjective: {cost: -3}
  no-comparative: {category: "N[adj]/QP[than]", meaning: "λQ.λx.Q(λy.¬more(x,y,λz.WORD(z)))", cost: -3}
  differential:
    category: '(N[adj]/QP[than])\QP'
    meaning: λM.λQ.λx.Q(λy.M(λd.more_by(x,y,d,λz.WORD(z))))
    cost: -4
  differential-adverb:
    category: '(((S\NP)\(S\NP))/QP[than])\QP'
    meaning: λM.λQ.λV.λx.λk.V(x)(k) × Q(λy.M(λd.more_by(x,y,d,λz.V(z)(λe.WORD(e)))))
    cost: -2
  differential-more:
    category: '((N[adj]/QP[than])/N[adj])\QP'
    meaning: λM.λA.λQ.λx.Q(λy.M(λd.more_by(x,y,d,λz.A(z))))
    cost: -4
  differential-less:
    category: '((N[adj]/QP[than])/N[adj])\QP'
    meaning: λM.λA.λQ.λx.Q(λy.M(λd.more_by(y,x,d,λz.A(z))))
    cost: -4
  multiple:
    category: "(N[adj]/QP[as])/N[adj]"
    meaning: λA.λQ.λx.Q(λy.times_as_much(x,y,WORD,λz.A(z)))
    cost: -4

  # Kim earns something that exceeds whatever Ada earns.
  does-more:
    category: '((S\NP)\((S\NP)/NP))/QP'
    meaning: λQ.λV.λx.λk.Q(λz.(y:entity) × V(y)(x)(k) × ((w:entity) → V(w)(z)(k) → exceed(y,w)))
    cost: -3
  does-less:
    category: '((S\NP)\((S\NP)/NP))/QP'
    meaning: λQ.λV.λx.λk.Q(λz.(w:entity) × V(w)(z)(k) × ((y:entity) → V(y)(x)(k) → exceed(w,y)))
    cost: -3
  does-more-by:
    category: '(((S\NP)\((S\NP)/NP))/QP)\QP'
    meaning: >-
      λM.λQ.λV.λx.λk.Q(λz.(y:entity) × V(y)(x)(k)
      × ((w:entity) → V(w)(z)(k) → M(λd.exceed_by(y,w,d))))
    cost: -4
  does-less-by:
    category: '(((S\NP)\((S\NP)/NP))/QP)\QP'
    meaning: >-
      λM.λQ.λV.λx.λk.Q(λz.(w:entity) × V(w)(z)(k)
      × ((y:entity) → V(y)(x)(k) → M(λd.exceed_by(w,y,d))))
    cost: -4

  # The standard is another noun, a clause with a gap, or another subject.
  as-many-noun:
    category: '(QP/QP[rivals])/N'
    meaning: λN.λQ.λP.(x:entity) × N(x) × P(x) × Q(λy.P(y) → times_as_many(x,y,WORD))
    cost: -4
  as-many-clause:
    category: '(QP/QP[gap])/N'
    meaning: λN.λQ.λP.(x:entity) × N(x) × P(x) × Q(λy.N(y) → times_as_many(x,y,WORD))
    cost: -4
  as-many-subject:
    category: '(((S[dcl]\NP)\((S[dcl]\NP)/NP))/QP[as])/N'
    meaning: >-
      λN.λQ.λV.λx.λk.(y:entity) × N(y) × V(y)(x)(k)
      × Q(λz.(w:entity) → N(w) → V(w)(z)(k) → times_as_many(y,w,WORD))
    cost: -4
  more-by-noun:
    category: '(QP/QP[rivals])/N'
    meaning: λN.λQ.λP.(x:entity) × N(x) × P(x) × Q(λy.P(y) → outnumber_by(x,y,WORD))
    cost: -4
  more-by-clause:
    category: '(QP/QP[gap])/N'
    meaning: λN.λQ.λP.(x:entity) × N(x) × P(x) × Q(λy.N(y) → outnumber_by(x,y,WORD))
    cost: -4
  more-by-subject:
    category: '(((S[dcl]\NP)\((S[dcl]\NP)/NP))/QP[than])/N'
    meaning: >-
      λN.λQ.λV.λx.λk.(y:entity) × N(y) × V(y)(x)(k)
      × Q(λz.(w:entity) → N(w) → V(w)(z)(k) → outnumber_by(y,w,WORD))
    cost: -4
  fewer-by-noun:
    category: '(QP/N[than])/N'
    meaning: λN.λM.λP.(y:entity) × M(y) × P(y) × ((x:entity) → N(x) → P(x) → outnumber_by(y,x,WORD))
    cost: -4
  fewer-by-subject:
    category: '(((S[dcl]\NP)\((S[dcl]\NP)/NP))/QP[than])/N'
    meaning: >-
      λN.λQ.λV.λx.λk.Q(λz.(w:entity) × N(w) × V(w)(z)(k)
      × ((y:entity) → N(y) → V(y)(x)(k) → outnumber_by(w,y,WORD)))
    cost: -4
  fewer-than-noun:
    category: '(QP/N[than])/N'
    meaning: λN.λM.λP.(y:entity) × M(y) × P(y) × ((x:entity) → N(x) → P(x) → outnumber(y,x))
    cost: -2
  than-kind: {category: "N[than]/N", meaning: λN.N, cost: 0.4}
  as-noun: {category: "QP[rivals]/N", meaning: EVERY, cost: 0.4}
  as-clause: {category: "QP[gap]/(S[dcl]/NP)", meaning: "λV.λP.(x:entity) → V(x)(λe.⊤) → P(x)", cost: -1}
  # Twice as many `than`.
  than-as: {category: "QP[as]/QP", meaning: λQ.Q, cost: 1}

words:
  at-least: &emphatic {at_least: as_many_as as_much_as}
  bounded-numeral: *emphatic
  fewer-than-noun: fewer
  than-kind: than
  as-noun: as
  as-clause: as
  than-as: than
  measured-adjective: heavy away

classes:
  verbs of amount: cost weigh earn pay spend charge make owe save lose win get receive eat drink own have sell buy produce use score measure hold carry

  bound relation: >-
    at_least/at_least more_than/more_than exactly/exactly about/about nearly/nearly up_to/up_to
    just_over/just_over well_over/well_over
  bound word: _or_more/at_least _or_less/at_most _plus/more_than _minus/fewer_than -plus/at_least +/at_least
  member relation: member
  bound preposition: over/_plus above/_plus under/_minus below/_minus
  magnitude adjective: high/1 great/1 large/1 big/1 low/-1 small/-1
  total word: total altogether
  majority word: most
  # Each with the least share that it can be.
  large share: almost_all/0.75
  greater amount: quite_a_few/several/few
  compound relation: nn
  noun of a count: population
  occasion noun: time
  complementary states: alive/dead awake/asleep present/absent married/unmarried
  relation noun: friend enemy colleague ally rival customer member
  other word: other
  least word: least

  # A size, its base unit, and its words.
  unit sizes: >-
    1:gram/gram/gramme/g/g. 1000:gram/kilogram/kilogramme/kilo/kg 0.001:gram/milligram/mg
    0.000001:gram/microgram/mcg 1000000:gram/tonne 453.59237:gram/lb/lbs/pound
    28.349523125:gram/ounce/oz 1:sterling/pound/gbp/quid/£ 0.01:sterling/pence
    1:metre/meter/metre/m/m. 1000:metre/kilometer/kilometre/km 0.01:metre/centimeter/centimetre/cm
    0.001:metre/millimeter/millimetre/mm 0.000001:metre/micron 0.000000001:metre/nanometer
    0.0254:metre/inch 0.3048:metre/foot/feet/ft 0.9144:metre/yard 1609.344:metre/mile
    1:litre/liter/litre/l/l. 0.001:litre/milliliter/millilitre/ml 1:pint/pint 2:pint/quart 8:pint/gallon
    1:hectare/hectare 0.40468564224:hectare/acre
    1:second/second 0.001:second/millisecond 60:second/minute 3600:second/hour 86400:second/day
    604800:second/week 1209600:second/fortnight
    1:month/month 12:month/year 120:month/decade 1200:month/century 12000:month/millennium
    1:dollar/dollar/buck/usd/$ 0.01:dollar/cent 1:euro/euro/eur/€ 1:yen/yen/¥ 0.01:whole/percent/%
    1:kph/kph 1.609344:kph/mph 1.852:kph/knot 1:watt/watt 1000:watt/kilowatt/kw 1000000:watt/megawatt
    1:hertz/hertz/hz 1000000:hertz/mhz 1000000000:hertz/ghz
  unit noun: g. m. l. kilogramme lbs kw mips fps dpi mbps
  # A scale's noun, its base unit, and its words. One with a minus counts downwards.
  scale words: >-
    height:metre/tall/-short length:metre/long/-short width:metre/wide/broad/-narrow
    depth:metre/deep/-shallow thickness:metre/thick/-thin distance:metre/far/away/distant/-near/-close
    weight:gram/heavy/-light/weigh price:sterling/cost/expensive/costly/pricey/-cheap/-inexpensive
    age:month/old/-young/-new speed:kph/fast/quick/quickly/rapid/rapidly/-slow/-slowly
    size/big/large/-small/-little temperature/hot/warm/-cold/-cool wealth/rich/wealthy/-poor
    loudness/loud/loudly/-quiet/-quietly quality/good/well/-bad/-badly/-poorly
    lateness/late/-early population salary income area volume capacity altitude/high/-low
  scale noun: >-
    height length width depth thickness distance weight price cost age speed size temperature
    population salary income area volume capacity altitude
  scale verb: weigh cost
  # The scale that a measure phrase before the adjective is on.
  measured adjective: tall/tall high/tall long/long wide/wide deep/deep thick/thick old/old heavy/heavy
  # The scale that a measure is on when it describes a thing, as in `a 50-dollar ticket`.
  unit scale: >-
    dollar/price cent/price euro/price yen/price kg/weight kilogram/weight kilo/weight gram/weight
    lb/weight ounce/weight tonne/weight
  scale of bulk: weight
  unit of age: year
  scale of age: age
  verb unit: pay/sterling earn/sterling spend/sterling owe/sterling charge/sterling lift/gram
  owner role: of poss
  holding verb: have
  # A premise's measure in one of these roles is the most that its event has.
  measured role: obj by for

  # A better cook need not be better.
  skill adjective: good bad great poor clever skilful skillful skilled competent experienced talented gifted
  partial adjective: open wet dirty bent sick dangerous rough
  halfway word: half partly partially
  total adjective: dry clean straight flat full empty
  superlative word: >-
    best/good worst/bad farthest/far furthest/far tallest/tall shortest/short longest/long
    biggest/big smallest/small largest/large heaviest/heavy lightest/light fastest/fast slowest/slow
    quickest/quick oldest/old youngest/young newest/new highest/high lowest/low widest/wide
    narrowest/narrow deepest/deep shallowest/shallow thickest/thick thinnest/thin fattest/fat
    strongest/strong weakest/weak hottest/hot coldest/cold warmest/warm coolest/cool richest/rich
    poorest/poor cheapest/cheap hardest/hard softest/soft easiest/easy loudest/loud quietest/quiet
    brightest/bright darkest/dark happiest/happy saddest/sad earliest/early latest/late
    smartest/smart cleverest/clever wisest/wise kindest/kind bravest/brave safest/safe
    cleanest/clean dirtiest/dirty driest/dry wettest/wet busiest/busy laziest/lazy prettiest/pretty
    ugliest/ugly healthiest/healthy wealthiest/wealthy tiniest/tiny hugest/huge greatest/great
    finest/fine nicest/nice sweetest/sweet sharpest/sharp smoothest/smooth roughest/rough
    toughest/tough simplest/simple nearest/near closest/close palest/pale fittest/fit slimmest/slim
    costliest/costly noisiest/noisy friendliest/friendly funniest/funny angriest/angry
    hungriest/hungry luckiest/lucky

definitions:
  twice: 'λe.(x:entity) × time(x) × two(x) × during(e,x)'
