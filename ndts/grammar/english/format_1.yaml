# What the templates, word lists and classes of format 1 are called now, where that differs.
templates:
  copula: ""
  copula-with-state: ""
  bare-copula: ""
  bare-copula-with-state: ""
  factive: ""
  noun-adverb: adverb
  neither-nor: ""
  question-word: ""
words:
  copula: be
  bare-copula: bare-be
  noun-adverb: adverb
  neither-nor: not-quantifier
  do-not: negated-do
  modal-adverb: modal-adverb, postverbal-operator, fronted-operator
  subordinator: subordinator, verb-subordinator
  purpose-clause: purpose-clause, verb-purpose-clause
  if: if, if-below-subject
  unless: unless, unless-below-subject
  that: that, that-operator
classes:
  VB: verb frames
  VBP: verb frames
  VBZ: verb frames
  VBD: verb frames
  VBG: verb frames
  VBN: passive frames
  portion: portion noun, collective noun
  subsective: relative adjective
  no standard: plain noun
  scales: opposite adjectives
  human: human noun
  perception: perception verb
  dimension: dimension noun
  places: place role
  share: share word
  implicative: implicative, two-way implicative
  negative-implicative: negative-implicative, two-way negative implicative
