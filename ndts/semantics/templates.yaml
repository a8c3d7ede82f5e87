# The meanings that every language shares. A lexicon's template calls one by name, and adds only its
# own order of arguments: an English modal is `λV.λx.OPERATOR(V(x))`, a Japanese one `OPERATOR`.
#
#   S, A, B  a clause        (event → type) → type; k is what modifiers say of its event
#   N, M, P  a property      entity → type
#   Q, R     a noun phrase   (entity → type) → type
#   WORD     the word, or the constant that it is listed under

# Nouns and their modifiers
NOUN: λx.WORD(x)
INTERSECTIVE: λN.λx.N(x) × WORD(x)
# The noun doesn't follow, and nor does its negation: an alleged thief, a vice president.
NONSUBSECTIVE: λN.λx.WORD(x,λy.N(y))
NOUN_RELATION: λQ.λN.λx.N(x) × Q(λy.WORD(x,y))
RELATIVE: λV.λN.λx.N(x) × V(x)(λe.⊤)
NOUN_CONTENT: λS.λN.λx.N(x) × WORD(x,S(λe.⊤))

# Noun phrases
NAME: λP.P(WORD)
PRONOUN: λP.P(π1(@((x:entity) × WORD(x))))
SOME: λN.λP.(x:entity) × N(x) × P(x)
EVERY: λN.λP.(x:entity) → N(x) → P(x)
NO: λN.λP.¬((x:entity) × N(x) × P(x))
THE: λN.λP.(x:entity) × x = π1(@((y:entity) × N(y))) × P(x)
# A determiner that licenses nothing until it has a signature.
QUANTIFIER: λN.λP.WORD(λx.N(x),λx.P(x))
ONLY: λQ.λP.Q(P) × ((y:entity) → P(y) → Q(λx.x = y))
# Every N but Q; no N but Q.
EVERY_EXCEPT: λN.λQ.λP.((x:entity) → N(x) → ¬Q(λy.x = y) → P(x)) × Q(λy.N(y) × ¬P(y))
NO_EXCEPT: λN.λQ.λP.((x:entity) → N(x) → P(x) → Q(λy.x = y)) × Q(λy.N(y) × P(y))
NONRESTRICTIVE: λM.λQ.λP.Q(λx.M(λy.⊤)(x) × P(x))
APPOSITION: λR.λQ.λP.Q(λx.R(λy.x = y) × P(x))
EXISTENCE: λQ.λk.Q(λx.⊤)

# What a clause may stand under. OPERATOR is opaque unless WORD has a signature.
NEGATION: λS.λk.¬S(k)
OPERATOR: λS.λk.WORD(S(k))
NEGATED_OPERATOR: λS.λk.¬WORD(S(k))
# The clause holds only relative to an individual: according to Kim.
OPERATOR_OF: λQ.λS.λk.Q(λy.WORD(y,S(k)))
# The noun phrase need not have a referent either: in case of fire, instead of a car.
OPERATOR_OF_KIND: λQ.λS.λk.WORD(Q(λy.⊤),S(k))

# Modifiers of the event, which can be dropped.
MODIFIER: λS.λk.S(λe.WORD(e) × k(e))
RELATION: λQ.λS.λk.S(λe.Q(λy.WORD(e,y)) × k(e))
SCOPING_RELATION: λQ.λS.λk.Q(λy.S(λe.WORD(e,y) × k(e)))
NEGATED_RELATION: λQ.λS.λk.S(λe.¬Q(λy.WORD(e,y)) × k(e))

# Links. A is the subordinate clause and B the main one.
AND: λA.λB.A × B
OR: λA.λB.A + B
EXCLUSIVE_OR: λA.λB.(A + B) × ¬(A × B)
IF: λA.λB.λk.A(λd.⊤) → B(k)
UNLESS: λA.λB.λk.¬A(λd.⊤) → B(k)
ONLY_IF: λA.λB.λk.B(k) → A(λd.⊤)
IFF: λA.λB.λk.(A(λd.⊤) → B(k)) × (B(k) → A(λd.⊤))
# Both clauses hold. The second form is for an A whose event is under a negation or a quantifier.
EVENT_LINK: λA.λB.λk.A(λd.B(λe.WORD(e,d) × k(e)))
PROPOSITION_LINK: λA.λB.λk.A(λd.⊤) × B(λe.WORD(e,A(λd.⊤)) × k(e))
# Only the main clause holds.
COMPLEMENT: λA.λB.λk.B(λe.WORD(e,A(λd.⊤)) × k(e))
# Neither clause does.
OPAQUE_LINK: λA.λB.λk.WORD(A(λd.⊤),B(k))
