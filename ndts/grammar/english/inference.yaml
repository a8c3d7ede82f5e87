# What the theory needs to know of English words.
classes:
  # `a group of goats` are goats, and `a slice of bread` is bread.
  portion: group bunch couple pair crowd number herd flock pack swarm handful piece slice bit chunk
  large amount: lot lots plenty
  share: anything any each all both
  dimension: size age height weight color colour shape
  places: in on at near beside behind under above inside outside in_front_of next_to on_top_of
  perception: see watch hear feel notice
  veridical: make force cause get keep begin start continue finish become turn stay remain grow
  # `a small elephant` is small for an elephant, but `a clever person` is clever.
  subsective: >-
    good bad great poor excellent clever skilful skillful skilled competent experienced talented
    gifted typical big large small little tall short huge tiny heavy light fast slow long
  no standard: person man woman boy girl guy lady thing one
  scales: >-
    tall/short long/short big/small large/small heavy/light fast/slow quick/slow old/young old/new
    high/low wide/narrow deep/shallow thick/thin fat/thin strong/weak hot/cold warm/cool rich/poor
    expensive/cheap good/bad hard/soft difficult/easy loud/quiet bright/dark happy/sad early/late
  human: >-
    man woman boy girl guy lady gentleman child kid baby toddler teenager adult father mother parent
    son daughter brother sister husband wife friend student teacher doctor nurse farmer worker

# Inference unfolds these first.
definitions:
  iobj: λx.λe.to(e,x)
  poss: λy.λx.of(x,y)
  belongs: λy.λx.of(x,y)
  himself: λx.self(x)
  herself: λx.self(x)
  itself: λx.self(x)
  themselves: λx.self(x)
  somebody: λx.person(x)
  people: λx.person(x)
  anything: λx.⊤
  one: λx.⊤
  be: λe.⊤
  not_truly: λA.so_called(A) × ¬A

# Inference takes an axiom as a premise if the problem has all of its constants.
axioms:
  having-is-possession: (e:event) → (x:entity) → (y:entity) → have(e) → subj(e,x) → obj(e,y) → of(y,x)
  possession-is-having: (x:entity) → (y:entity) → of(y,x) → (e:event) × have(e) × subj(e,x) × obj(e,y)
  can-is-monotone: (A:type) → (B:type) → can(A) → (A → B) → can(B)
  may-is-monotone: (A:type) → (B:type) → may(A) → (A → B) → may(B)
  must-is-monotone: (A:type) → (B:type) → must(A) → (A → B) → must(B)
  should-is-monotone: (A:type) → (B:type) → should(A) → (A → B) → should(B)
  will-is-monotone: (A:type) → (B:type) → will(A) → (A → B) → will(B)
  used-to-is-monotone: (A:type) → (B:type) → used_to(A) → (A → B) → used_to(B)
