# Modals, links and verbs of change, by the classes that the theory shares with Japanese.
templates:
  prohibited-from: {category: '(S[adj]\NP)/(S[ng]\NP)', meaning: λV.λx.OPERATOR(V(x)), cost: -1.5}
  # `is required to`; with an agent, the verb is read as itself.
  passive-modal: {category: '(S[adj]\NP)/(S[b]\NP)', meaning: λV.λx.OPERATOR(V(x)), cost: -1.5}

words:
  passive-modal:
    must: required_to obliged_to obligated_to
    allowed_to: allowed_to permitted_to
    forbidden_to: forbidden_to
  prohibited-from: {forbidden_to: prohibited_from forbidden_from banned_from barred_from}
  modal: {should: is_advised_to are_advised_to}

signatures:
  open upward: might allowed_to
  open downward: forbidden_to

classes:
  # `must` and `may` are each of two kinds, so only what holds of both relates them.
  obligation modal: must
  advice modal: should
  permission modal: allowed_to free_to
  plain permission: allowed_to  # denied, it is a prohibition
  prohibition modal: forbidden_to
  certainty modal: certain_to
  probability modal: probably likely most_likely very_likely presumably in_all_likelihood in_all_probability
  possibility modal: may might perhaps maybe possibly conceivably perchance
  improbability modal: unlikely
  hearsay modal: reportedly allegedly purportedly supposedly reputedly
  appearance modal: seem seemingly apparently
  modal adverb: probably likely most_likely very_likely presumably perhaps maybe possibly conceivably
  synonym sets: >-
    although/though/even_though while/whilst until/till toward/towards among/amongst amid/amidst
    because_of/due_to/owing_to/on_account_of/as_a_result_of despite/in_spite_of before/prior_to
    regarding/concerning/with_regard_to/with_respect_to instead_of/in_place_of/in_lieu_of
    therefore/thus/hence/consequently/as_a_result nevertheless/nonetheless
    seldom/rarely/infrequently/hardly_ever/scarcely_ever hardly/scarcely/barely
    often/frequently sometimes/occasionally/at_times/from_time_to_time/now_and_then
    usually/normally/typically/generally/as_a_rule mostly/mainly/chiefly/largely partly/partially/in_part
  word scales: >-
    must/may allowed_to/may must/shall thanks_to/because_of usually/often/sometimes
    beneath/under underneath/under next_to/beside/near close_to/near inside/in
  # A causative verb, and what its object then does.
  causative pair: kill/die drop/fall awaken/wake waken/wake
  labile verb: >-
    break crack shatter smash split tear rip burst explode crumble bend fold open close shut melt
    freeze thaw boil burn dissolve evaporate dry cool warm heat sink drown capsize collapse topple
    overturn derail spill leak end increase decrease double triple halve shrink expand spread widen
    narrow deepen lengthen shorten harden soften weaken strengthen darken brighten loosen tighten
    improve worsen heal wake wake_up ignite detonate inflate deflate fill empty blow_up burn_down
    break_down shut_down
  passage role: to from into onto out_of off down up through across toward

definitions:
  # `A, so B` is `B because A`. The first λ takes the last argument.
  with_result: λa.λb.because(a,b)
