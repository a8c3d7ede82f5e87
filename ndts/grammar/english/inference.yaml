# What the theory needs to know of English words; docs/semantics.md describes the theory.
classes:
  subject role: subj
  object role: obj
  complement role: comp
  genitive role: of
  accompaniment role: with
  # With `no`, these deny nothing of the event: `in no time`.
  circumstance phrase: in_time for_reason for_purpose for_pay for_money at_cost at_charge to_purpose to_effect
  # A number on the bearer of any other role is exact: `at three`, `by two votes`.
  participant role: subj obj to of poss with on from onto near behind beside next_to for
  # The last argument of these is a word or a number, and no individual.
  label relation: field nn at_least more_than exactly about nearly up_to degree_of Reading

  number word: >-
    zero/0 one/1 two/2 three/3 four/4 five/5 six/6 seven/7 eight/8 nine/9 ten/10 eleven/11 twelve/12
    thirteen/13 fourteen/14 fifteen/15 sixteen/16 seventeen/17 eighteen/18 nineteen/19 twenty/20
    thirty/30 forty/40 fifty/50 sixty/60 seventy/70 eighty/80 ninety/90 dozen/12 hundred/100
    thousand/1000 million/1000000 billion/1000000000
  # Each with the least number that it can be.
  vague amount: few/2 several/2 many/2 numerous/2 multiple/2 quite_a_few/2
  # Each with a number that is surely as many.
  small amount: few/3 several/3 multiple/2
  greater amount: many/several/few/numerous numerous/many/several/few several/few few/several
  # These may give a share of their noun: many black cats need not be many cats.
  proportion word: many numerous
  amount noun: lot/many lots/many plenty/many
  unit noun: >-
    second minute hour day night week fortnight month quarter year decade century millennium o'clock
    am pm a.m. p.m. millisecond microsecond time fold
    dollar cent euro pound penny pence yen yuan won rupee peso franc ruble rouble krona krone lira
    real dinar dirham shilling buck quid bitcoin usd eur gbp $ £ € ¥
    millimeter millimetre centimeter centimetre meter metre kilometer kilometre micron nanometer mm cm
    m km inch foot feet ft yard mile fathom light-year acre hectare
    microgram milligram gram gramme kilogram kilo mcg mg g kg ounce oz lb ton tonne carat
    milliliter millilitre liter litre ml l pint quart gallon barrel teaspoon tablespoon
    degree celsius fahrenheit kelvin percent % percentage point rpm mph kph knot hertz hz mhz ghz volt
    watt kilowatt megawatt amp ampere ohm joule calorie kcal newton pascal psi decibel horsepower
    byte kilobyte megabyte gigabyte terabyte kb mb gb tb pixel megapixel star storey unit
    angstrom arcminute arcsecond ardeb arpent arroba baht balboa becquerel bolivar boliviano bushel
    candela cedi centavo centiliter centilitre centime copeck coulomb cubit curie cwt dalasi
    decaliter decigram deciliter decilitre decimeter decimetre denarius diopter dioptre doubloon
    drachm drachma dram ducat dyne electronvolt erg escudo exabyte farad farthing florin forint
    furlong gauss gigabit gigawatt gourde groschen guilder guinea gulden hectogram hectoliter
    hectolitre hryvnia hundredweight karat kbit kilobit kilocalorie kilojoule kiloton kilovolt
    kilowatt-hour kopeck kopek koruna kronor kroner kwacha kwanza kyat lek lempira leu lev lumen lux
    manat markka megabit megaflop megaton micrometer micrometre microsievert mil milliampere
    millibar millisievert millivolt milliwatt naira nanogram nanometre nanosecond paisa parsec
    pennyweight peseta petabyte pfennig piaster piastre quintal radian rand rial riel ringgit riyal
    roentgen rupiah schilling shekel sievert tael taka tenge terabit teraflop terawatt tesla thaler
    therm torr tugrik verst zloty zlotych
  extent role: for
  duration noun: second minute hour day night week month year decade century
  period noun: >-
    hour day night morning afternoon evening week weekend weekday month season year spring summer
    autumn fall winter monday tuesday wednesday thursday friday saturday sunday
  # A number on their object is a measure, whatever its noun.
  measure verb: cost weigh measure last total span equal number charge average rate rank comprise consist
  # So is a number on theirs, unless it counts people.
  verb of payment: pay earn owe spend bid donate invest borrow lend repay refund fine
  collective adverb: together jointly collectively altogether

  share word: any each all both
  collective noun: group bunch couple pair crowd number herd flock pack swarm handful
  # A group can do these without any of its members doing so.
  collective verb: form found establish create dissolve disband split grow shrink join leave lead outnumber surround encircle fill elect disperse scatter
  portion noun: piece slice bit chunk lump loaf sheet spoonful drop
  # Who drinks a glass of water drinks water, but who breaks one breaks none.
  vessel noun: cup glass bottle bowl can jar mug plate box bag
  consuming verb: eat drink sip swallow consume order buy serve pour spill
  mass noun: >-
    bread cake cheese meat beef pork ham bacon chicken fish butter chocolate pizza pie toast fruit food
    rice pasta soup cereal sugar salt flour dough candy gum ice paper wood metal plastic cloth fabric
    string rope tape wire coal clay gold silver bronze marble stone land furniture equipment luggage clothing jewelry art music advice
    news information evidence software water milk tea coffee juice wine beer whiskey soda oil blood

  picture noun: picture photo photograph portrait painting drawing image statue video story description
  dimension noun: size age height weight color colour shape
  # `a small elephant` is small for an elephant, but `a clever person` is clever.
  relative adjective: >-
    good bad great poor excellent clever skilful skillful skilled competent experienced talented
    gifted typical big large small little tall short huge tiny heavy fast slow long cheap expensive
  # `an old friend` and `a beautiful dancer` are so as a friend and as a dancer.
  role adjective: >-
    old new beautiful hard light big heavy bad strong weak famous popular successful keen avid close serious frequent regular
    careful quick early late loyal natural decent terrible awful lousy brilliant fine superb mediocre
    outstanding wonderful marvellous marvelous hopeless useless incompetent capable able effective amateur
    professional senior junior distant eminent distinguished prominent leading promising accomplished
    devoted dedicated enthusiastic passionate strict tough reliable prolific seasoned veteran
  role noun: friend enemy colleague ally rival candidate chef cook fan student athlete critic thief boyfriend girlfriend
    nurse cousin relative surgeon pilot judge coach liar poet agent parent driver cyclist journalist
    novelist specialist
  # These, like the nouns for people, are completed by their `of` or their possessor.
  relational noun: >-
    capital part member center centre head owner source cause result home seat symbol citizen
    resident uncle aunt nephew niece grandfather grandmother boss president king queen mayor
    successor neighbour border tributary suburb subsidiary
  role noun ending: er or ist ian
  not role noun: >-
    power order matter number border corridor quarter chapter center factor sector error
    water paper river door floor tower flower computer sweater letter mirror color weather winter summer
    dinner beer burger corner ladder tiger spider mother father sister brother daughter teenager list
  # These come first in `someone red and big`, and are no noun to be big for.
  plain adjective: black white red green blue yellow purple pink brown gray grey round
  plain noun: person man woman boy girl guy lady thing one
  opposite adjectives: >-
    tall/short long/short big/small large/small heavy/light fast/slow quick/slow old/young old/new
    high/low wide/narrow deep/shallow thick/thin fat/thin strong/weak hot/cold warm/cool rich/poor
    expensive/cheap good/bad hard/soft difficult/easy loud/quiet bright/dark happy/sad early/late

  # Their object does not come about.
  forestalling verb: cancel postpone call_off prevent avert foil thwart forestall preclude
  # Nor need theirs, if it is an event.
  anticipating verb: >-
    escape avoid await expect anticipate plan propose promise threaten predict forecast foresee fear dread
    risk ban forbid prohibit demand request wait_for hope_for call_for prepare_for rule_out
    face consider reject approve discuss negotiate oppose support urge claim allow chase announce
  # Nor need theirs, if their subject is of the next class.
  showing verb: show feature follow describe depict portray mention
  depicting work: >-
    novel film movie story tale legend myth poem play song opera comic cartoon series painting
    drawing mural fresco tapestry sculpture flag emblem logo coin stamp poster
  event noun: >-
    accident attack battle concert crash crisis death disaster earthquake fight fire flood game launch
    match meeting merger party race raid rally recession riot sale show storm strike takeover test
    trial trip visit vote war wedding journey flight ceremony festival conference interview coup
    election invasion explosion collision operation execution eruption celebration demonstration
    ceasefire boycott appeal victory defeat referendum ban tax fine increase rise cut reform closure
    withdrawal sanction settlement resignation bankruptcy collapse expansion acquisition bailout
  # With a verb of the next class, a modifier makes another quantity of one of these.
  quantity noun: >-
    number amount quantity volume level rate ratio share proportion percentage total average size
    price cost fee fare rent tax wage salary pay income earning earnings revenue profit loss debt deficit
    spending expenditure budget value worth sale export import output production productivity
    consumption demand supply investment unemployment employment inflation growth interest
    population membership enrollment enrolment attendance turnout traffic crime poverty mortality
    emission pollution risk temperature pressure speed weight support confidence use usage
  verb of a scale: >-
    rise fall drop grow shrink increase decrease decline double triple halve soar surge jump climb
    plunge plummet slump dip peak go_up go_down raise lower cut reduce boost slash
  # With that role, these say the same of any noun: `foreign visitors increased`.
  predicate of a kind: increase/subj decrease/subj dwindle/subj
  kind noun: kind type sort
  empty noun: thing anything
  truth word: true correct accurate case so right certain proven happen occur
  retracting word: alternatively kidding joking
  falsity word: >-
    false untrue wrong incorrect inaccurate lie myth nonsense rubbish rumor rumour joke hoax fiction
    fabrication exaggeration doubtful unlikely impossible uncertain unproven unconfirmed
  disputing verb: claim allege deny doubt dispute retract refute disprove
  word for a clause: that this it claim statement story report
  # As nouns, these don't mean one who is what the adjective says.
  adjective homograph: >-
    cold light patient general private major minor present current right left kind plain novel fair
    fine safe orange mine mean round square flat base bass chemical musical editorial commercial
    periodical terminal capital cardinal principal material objective initial official special
    record subject content minute second net sound well stable moral critical express fast firm
    grave lean mobile plane prime rash rear salt spare standard tender uniform utility waste tart

  # With a clause, their object is only its subject: `found the film boring`.
  raising verb: >-
    want need expect like prefer wish intend mean believe consider deem think suppose assume presume
    know find show prove declare proclaim call label term dub name make render get have keep leave
    hold let cause imagine picture remember say report allege estimate claim understand
  # With an object, these do not say that their subject does the same: `grows tomatoes`.
  verb with a transitive sense: >-
    grow run walk fly stop turn move roll bounce hang stand sit land return change develop spin
    shake swing slide float march race rest lean feed sail starve benefit graduate gather assemble
  # An object of these that is a unit or one of the next class says how far or how long.
  verb with an extent: >-
    run walk swim drive fly ride travel sail come go move jump fall rise drop climb grow work sleep
    wait stay live stand sit
  extent noun: way distance
  role of an extent: by
  # Each with the preposition or the object that makes an idiom of it.
  idiomatic verb: >-
    look/after look/into stand/for come/across fall/through fall/for take/after see/to
    account/for count/on bank/on get/over live/off turn/into come/by part/with bear/with dwell/on
    hit/upon lose/temper lose/patience lose/mind lose/nerve lose/touch lose/track break/promise
    break/record break/law break/silence break/news break/rule break/heart pay/attention pay/tribute
    pay/visit pay/respect catch/cold catch/breath catch/glimpse catch/sight throw/party
    throw/tantrum draw/conclusion draw/attention draw/criticism raise/eyebrow run/risk run/errand
    lend/hand hold/breath hold/tongue kill/time buy/time cut/corner drop/hint drop/charge
    strike/deal strike/balance hit/headline shed/light bear/fruit bear/witness face/music steal/show
    foot/bill turn/profit keep/word keep/pace spill/bean bite/bullet
  # With one of these, an adjective holds only in that respect: `safe to eat`, `legal in Canada`.
  qualifying role: >-
    adjective_of adjective_to adjective_at adjective_for adjective_with adjective_about
    adjective_from to_do for to from in on at with among against toward during
  # These hold without such a phrase too.
  passing adjective: >-
    happy glad sad sorry angry mad furious upset afraid anxious nervous proud ashamed jealous
    envious grateful thankful eager keen curious lucky fortunate wise foolish brave cruel kind rude
    polite friendly careful busy ill sick hungry thirsty tired sleepy asleep awake alive dead drunk
    alone naked wet dirty full present absent late early active successful famous guilty
  # These rank an event among those that its clause describes.
  ranking adverb: >-
    first last best worst most least fastest hardest longest farthest furthest highest earliest
    latest for_the_first_time
  ordinal word: first second third fourth fifth last favorite favourite main
  reason link: because because_of
  speaker word: i we
  perception verb: see watch hear feel notice
  fiction noun: dream vision hallucination film movie novel
  two-way implicative: manage happen bother dare deign venture
  two-way negative implicative: fail neglect omit
  frequency adverb: sometimes often frequently occasionally usually regularly normally

  pronoun word: he she it they we i you this that self each_other
  reflexive word: self
  person word: person
  human noun: >-
    man woman boy girl guy lady gentleman child kid baby toddler teenager adult father mother parent
    son daughter brother sister husband wife friend student teacher doctor nurse farmer worker human
  # What often has a person's name.
  nonhuman noun: >-
    animal pet dog puppy cat kitten horse pony bird parrot fish rabbit hamster cow goat sheep pig mouse
    elephant bear monkey flower plant ship boat robot doll program company brand city town storm hurricane
  personal name: >-
    aaron abigail ada adam adrian ahmed aisha alan albert aldo alex alexander alexandra ali alice
    alicia alison allison amanda amber amelia amir amy ana anderson andre andrea andrei andrew andy
    angela angelina anita ann anna anne annie anthony antonio arthur ashley audrey barbara barry
    beatrice bella ben benjamin bernard beth bethany betty bill billy blake bob bobby bonnie boris
    brad brandon brenda brian brittany bruce bruno bryan caleb cameron camila carl carla carlos carmen
    carol caroline carrie catalina catherine cathy cecilia charles charlie charlotte chloe chris
    christina christine christopher cindy claire clara clark colin connor craig cynthia dan daniel
    daniela danny darren dave david debbie deborah denise dennis derek diana diane dmitri dominic
    donald donna dorothy doug dylan eddie edgar edith eduardo edward elaine eleanor elena eli elijah
    elizabeth ella ellen ellie elsa emilia emily emma eric erica erin esther ethan eugene eva evan eve
    evelyn fatima felix fernando fiona francis frank fred gabriel gabriela gary gavin geoffrey george
    gerald gina giovanni gloria gordon grace greg gregory hannah hans harold harriet harry heather
    hector helen helena henry howard hugh hugo ian ingrid irene isaac isabel isabella ivan jack jackie
    jacob jacqueline jake james jamie jane janet janice jared jason javier jean jeff jeffrey jenna
    jennifer jenny jeremy jerry jesse jessica jill jim jimmy joan joanna joe joel john johnny johnson
    jonathan jones jorge jose joseph josephine josh joshua joyce juan judy julia julie juliet justin
    karen kate katherine kathy katie katy keith kelly ken kenneth kevin kim kurt kyle larissa larry
    laura lauren lawrence leah lee leo leon leonard leslie lewis liam lillian lily linda lisa liz
    logan lois lorenzo louis louise lucas lucia lucy luis luke lydia madeline maggie manuel marco
    marcus margaret margot maria marian marie marilyn mario mark martha martin marvin mary matt
    matthew maurice max maya megan melanie melissa mia michael michelle miguel mike miller miranda
    miriam mohammed molly monica muhammad nadia nancy naomi natalie natasha nathan neil nicholas nick
    nicole nina noah nora olga oliver olivia omar oscar owen pablo pam pamela pat patricia patrick
    paul paula pedro peggy peter phil philip phoebe priya rachel rafael raj ralph raymond rebecca remy
    renee ricardo richard rick rita robert roberto rodney roger ron ronald rosa rose roy russell ruth
    ryan sabrina sally sam samantha samuel sandra sara sarah scott sean sebastian sergei sharon sheila
    shirley simon smith socrates sophia sophie stanley stella stephanie stephen steve steven stuart
    sue susan sylvia tamara tanya ted teresa terry theodore theresa thomas tim timothy tina toby todd
    tom tommy tony tracy trevor valerie vanessa vera veronica victor vincent vivian vladimir walter
    wayne wei wendy william xavier yuri yvonne zach zachary zelda zoe

  # A regular expression. A sentence that matches it is about other things than the rest.
  contrast pattern: \b([Aa]nother|[Oo]thers?|different|second)\b

  # For the paraphrases.
  place role: in on at near beside behind under above inside outside in_front_of next_to on_top_of
  argument role: subj obj

# Inference unfolds these first.
definitions:
  iobj: λx.λe.to(e,x)
  belongs: λy.λx.poss(x,y)
  himself: λx.self(x)
  herself: λx.self(x)
  itself: λx.self(x)
  themselves: λx.self(x)
  somebody: λx.person(x)
  people: λx.person(x)
  anything: λx.⊤
  be: λe.⊤

# Inference takes an axiom as a premise if the problem has all of its constants.
axioms:
  what-is-so-is-in-view: (e:event) → (A:type) → A → in_view(e,A)
  having-is-possession: (e:event) → (x:entity) → (y:entity) → have(e) → subj(e,x) → obj(e,y) → poss(y,x)
  having-is-being-of: (e:event) → (x:entity) → (y:entity) → have(e) → subj(e,x) → obj(e,y) → of(y,x)
  possession-is-having: (x:entity) → (y:entity) → poss(y,x) → (e:event) × have(e) × subj(e,x) × obj(e,y)
  possession-is-being-of: (x:entity) → (y:entity) → poss(y,x) → of(y,x)

# Each holds on one reading, and is offered where premise and hypothesis differ in just that way.
paraphrases:
  genitive: (x:entity) → (y:entity) → N(x) → M(y) → gives(of(x,y), poss(x,y))
  part: >-
    (x:entity) → (y:entity) → N(x) → M(y)
    → gives(of(x,y), (e:event) × have(e) × subj(e,y) × obj(e,x))
  # a stone wall, a wall of stone
  compound-or-of: (x:entity) → N(x) → ¬VESSEL_NOUN(x) → alike(nn(x,A), (y:entity) × A(y) × of(x,y))
  compound-or-adjective: (x:entity) → N(x) → alike(nn(x,A), A(x))
  adjective-or-of: (x:entity) → N(x) → alike(A(x), (y:entity) × A(y) × of(x,y))
  compound-or-material: >-
    (x:entity) → N(x) → alike(nn(x,M), (y:entity) × M(y) × (e:event) × V(e) × made_of(e,y) × obj(e,x))
  adjective-or-material: >-
    (x:entity) → N(x) → alike(M(x), (y:entity) × M(y) × (e:event) × V(e) × made_of(e,y) × obj(e,x))
  compound-or-purpose: >-
    (x:entity) → N(x) → alike(nn(x,M), (y:entity) × M(y) × (e:event) × V(e) × for(e,y) × obj(e,x))
  compound-or-for: >-
    (x:entity) → N(x) → alike(nn(x,M), (y:entity) × M(y) × (e:event) × for(e,y) × subj(e,x))
  # a burning car, a car that burns
  participle: (x:entity) → N(x) → alike(A(x), (e:event) × A(e) × ARGUMENT_ROLE(e,x))
  # look at a goat, a goat is looked at
  stranded-preposition: (e:event) → (x:entity) → V(e) → N(x) → alike(A(e) × obj(e,x), A(e,x))
  # a small dog, a dog that is small
  standard: (x:entity) → N(x) → alike(for_a(x,λy.A(y),λy.N(y)), A(x))
