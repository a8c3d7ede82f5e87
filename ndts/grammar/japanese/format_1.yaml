# What the templates, word lists and classes of format 1 are called now, where that differs.
# An empty name is one that is gone, or that means something else now.
templates:
  noun modifier: noun-modifier
  noun suffix: title
  floating count: floating-count
  apposition: called
  relative clause: ""
  gapless clause: relative.gapless
  content clause: content
  determiner after modifier: ""
  second determiner: indefinite
  absorbed: connective
  absorbed after noun: plural-or-honorific
  case: ""
  argument: ""
  copula with state: copula.state
  identity: ""
  omitted subject: ""
  definite fragment: mention
  modal adverb: hedge
  silent: tense-or-politeness
  about the subject: ""
  subordinator of a proposition: manner.clause
  complement: quotation

words:
  at start/every: universal
  at start/definite: demonstrative
  at start/any: which
  at start/count: count
  at start/some: indefinite
  at start/adverb: adverb
  at start/indeterminate: indeterminate
  at start/absorbed: connective
  after noun/silent: plural-or-honorific
  after noun/case: postposition
  after noun/topic: topic
  after noun/also: also
  after noun/genitive: genitive
  after noun/all: all
  after noun/only: only
  after noun/only with negation: nothing-but
  after noun/approximation: approximation
  after noun/postposition: postposition
  after noun/agent: by
  after noun/adnominal: adnominal
  after noun/apposition: called
  after noun/with: with
  after noun/and: noun-and
  after noun/or: noun-or
  copula/copula: copula
  after predicate/silent: tense-or-politeness
  after predicate/negation: negation
  after predicate/denial: denial
  after predicate/passive: passive
  after predicate/causative: causative
  after predicate/aspect: aspect
  after predicate/modal: modal
  after predicate/attitude: attitude
  after predicate/and: and
  after predicate/and not: without
  after predicate/or: or
  after predicate/conditional: conditional
  after predicate/subordinator: subordinator
  after predicate/complement: complement
  after predicate/content: content

classes:
  quantity: vague count
  universal: all of them
  universal of people: all people
  ordinal unit: date unit
  # An adverb that no list has is opaque now, as these were.
  modal adverb: ""
  lower bound: at least
  upper bound: at most
  exactly: precisely
  almost: nearly
  privative: nonsubsective prefix
  alleged: nonsubsective prefix
  ditransitive: ditransitive, giving verb
  existential: existential, existential verb
  # These served inference.
  human: human noun
  human ending: human noun ending
  not human: not human noun
  plain person: plain noun
  relation: relational noun ending
  plural: ""
  collective: collective noun
  portion: portion noun
  colour: ""
  no colour: not colour noun
  feature: feature noun
  attribute ending: attribute noun ending
  amounts: amount noun
  unit: unit noun
  limit: unit noun ending
  subsective: relative adjective
  scales: opposite adjectives
  knowing: factive verb
  factive: factive verb
  perception: perception verb
  unreal: fiction noun, frame noun
  implicative: success verb
  mistaken: ""
  "true": truth word
  "false": falsity word
  failing: ""
  direction: directed verb ending
  idiom: not directed verb
  indefinite: contrast pattern
  dative: dative verb
  posture: posture verb
  motion: motion verb
  wearing: ""
  producing: producing verb
  interior: interior noun
