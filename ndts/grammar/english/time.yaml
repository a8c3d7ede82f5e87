# Time in English; docs/time.md explains it.
classes:
  auxiliary tense: >-
    is/Present are/Present am/Present 's/Present 're/Present 'm/Present was/Past were/Past
    do/Present does/Present did/Past has/Present have/Present 've/Present had/Past
    exists/Present exist/Present remains/Present remain/Present
  progressive templates: progressive caption there-is-none-doing
  # These have no event to bear a tense.
  eventless predicates: adjectival-predicate nominal-predicate predicative-adverb clausal-predicate
  eventless clauses: copula-with-gap there-is there-is-no
  # What stands under these is not of their time.
  tenseless templates: >-
    modal negated-modal modal-of-negation inverted-modal be-to there-may-be there-cannot-be
    intensional-passive cleft negated-cleft

  # States and activities: whoever was doing one has done it. With a goal they are not.
  atelic verb: >-
    have own possess belong contain hold keep lack owe include involve cost weigh know believe think
    understand doubt want wish hope need like love hate prefer admire fear trust respect enjoy miss
    see hear feel smell taste watch look listen stare observe live exist reside stay remain dwell
    inhabit occupy sit stand lie lean hang rest sleep wait wear carry use work play study practise
    practice train teach serve manage operate employ lead govern rule support follow chase hunt search
    seek run walk swim fly drive ride travel move wander jog hike sail row ski skate surf crawl roll
    push pull drag shake wave spin dance sing talk speak chat laugh smile cry weep shout scream bark
    breathe smoke gamble rain snow shine blow flow burn glow suffer struggle fight argue dream worry
    shop exercise expand grow pay be
  # These are so only without an object that measures them out.
  incremental verb: eat drink read write paint draw cook bake knit sew clean wash dig type iron
  goal role: to into onto across through out_of off
  copula word: be
