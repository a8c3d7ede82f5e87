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
    there-may-be-with-state there-cannot-be-with-state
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
    shop exercise be run_something walk_something fly_something grow_something move_something
    roll_something shake_something spin_something swing_something turn_something sail_something
  # These are so only without an object that measures them out.
  incremental verb: eat drink read write paint draw cook bake knit sew clean wash dig type iron
  goal role: to into onto across through out_of off home back out over upstairs downstairs ashore
  measuring role: obj during by
  stative verb: have own possess contain hold keep owe know weigh cost employ manage operate wear carry
  copula word: be
  ongoing mark: Progressive
  habitual negation: never
  # For some time, these are not finished.
  accomplishment verb: build write read paint draw make knit sew cook bake eat drink dig repair fix translate cross climb
  # These happen to one thing once.
  once-only verb: >-
    die bear kill murder assassinate execute found establish create invent discover write compose build
    construct demolish destroy eat graduate hatch perish
  first word: first last
  creating verb: found establish create invent build construct write compose bear make paint publish
  destroying verb: die perish destroy demolish abolish dissolve
  change of the subject: die perish
  existence verb: exist
  # What starts, lasts and ends once.
  happening noun: >-
    meeting conference lecture lesson class seminar session exam examination interview concert show
    performance play film movie match game race tournament festival party wedding ceremony dinner lunch
    breakfast war battle strike trial election campaign trip journey flight voyage tour holiday vacation
    storm project course term season exhibition operation talk speech
  beginning verb: start begin commence
  ending verb: end finish conclude
  over word: over/end
  final verb: end
  margin role: by during obj
  often intransitive: leave travel return arrive start begin finish stop work run walk move fly drive call
  # With `before` or `after` and a person, these tell who did it first.
  racing verb: arrive leave die finish start begin return retire graduate marry wake wake_up land resign speak answer eat
  arriving verb: arrive land
  lasting adverb: still
  founding verb: open close
  institution noun: >-
    shop store restaurant cafe hotel museum theatre theater school university college library hospital
    factory station airport bridge line branch company bank

  # Dates. The groups are year, month, day, weekday, hour, minute, half, decade and century, or iso.
  date pattern: >-
    (?P<iso>[12][0-9]{3}-[01][0-9]-[0-3][0-9])|(?:(?P<weekday>[a-z]{3,6}day)(?:_|$))?(?:(?P<day>[0-9]{1,2})(?:st|nd|rd|th|(?=_[a-z])|(?<=y_[0-9])|(?<=y_[0-9]{2}))(?:_|$))?(?:(?P<month>january|february|march|april|may|june|july|august|september|october|november|december)(?:_|$))?(?P<year>1[0-9]{3}|2[01][0-9]{2})?(?:(?P<decade>[12][0-9][1-9]0)s)?(?:(?P<century>[0-9]{1,2})(?:st|nd|rd|th)_century)?(?:(?P<hour>[0-9]{1,2}|noon|midday)(?P<unsure>:(?P<minute>[0-9]{2})|(?<=[ny]))(?:_(?P<half>[ap]m))?)?
  month value: >-
    january/1 february/2 march/3 april/4 may/5 june/6 july/7 august/8 september/9 october/10
    november/11 december/12
  weekday value: monday/0 tuesday/1 wednesday/2 thursday/3 friday/4 saturday/5 sunday/6
  half value: am/0 pm/12
  deictic date: >-
    today/day:0 yesterday/day:-1 tomorrow/day:1 last_week/week:-1 next_week/week:1 this_week/week:0
    last_month/month:-1 next_month/month:1 this_month/month:0 last_year/year:-1 next_year/year:1
    this_year/year:0
  now word: now currently presently right_now at_present
  today word: today
  time role: >-
    in/at on/at at/at during/at throughout/throughout by/by before/before prior_to/before after/after since/since from/from
    until/until till/until to/until through/until up_to/until between/between
  # With these, any noun is a time.
  only of time: during before prior_to after since until till
  # These give a time only after `from`, and these never give a year.
  after from: to through
  not with a year: at on
  hour value: noon/12 midday/12
  # Here a date or a length of time is what is changed or spoken of.
  scalar phrase: >-
    move_to move_from postpone_to postpone_until postpone_till postpone_from postpone_for defer_to
    defer_until delay_until delay_to delay_for adjourn_to adjourn_until shift_to shift_from change_to
    change_from reschedule_to reschedule_from extend_to extend_until extend_for extend_from date_from
    date_to refer_to rise_to rise_by rise_from fall_to fall_by fall_from increase_to increase_by
    increase_from decrease_to decrease_by decrease_from grow_to grow_by grow_from drop_to drop_by
    drop_from raise_to raise_by raise_from reduce_to reduce_by reduce_from cut_to cut_by range_from
    range_to range_between vary_from vary_between win_by lose_by amount_to come_to add_to multiply_by
    divide_by divide_between choose_between agree_on decide_on focus_on set_in name_after look_after
    take_after ask_for pay_for book_for plan_for hope_for sentence_for leave_for go_for

  time unit: >-
    second/second minute/minute hour/hour day/day week/week fortnight/fortnight month/month year/year
    decade/decade century/century
  # The groups are count, half and unit, and before and after for a bound.
  duration pattern: (?P<before>(?!))?(?P<count>.+)(?P<unit>)(?P<half>)(?P<after>)
  duration role: for/for in/taking within/within
  spending verb: spend take last
  lasting verb: last take
  taker role: to
  clause content: content
  activity role: comp in_order_to

  time link: >-
    before/before after/after while/while whilst/while when/when since/since until/until till/until
    because/because as_soon_as/result once/result
  since word: ever_since
  then word: then afterwards afterward subsequently thereafter later

  phase verb: >-
    start/Started begin/Started commence/Started finish/Finished continue/Continued keep/Continued
    resume/Continued stop/Stopped quit/Stopped cease/Stopped give_up/Stopped
  past habit: used_to formerly
  earlier adverb: still again once_again once_more no_longer no_more
  repeating adverb: again once_again once_more
  # What each verb takes its object, or else its subject, to have been.
  change of state: >-
    die/alive kill/alive wake/asleep wake_up/asleep awaken/asleep awake/asleep melt/frozen/solid
    thaw/frozen escape/captive marry/unmarried/single divorce/married open/closed/shut close/open shut/open
    unlock/locked lock/unlocked dry/wet recover/ill/sick retire/employed resign/employed
    disappear/visible/present vanish/visible/present arrive/away/absent empty/full untie/tied
  change only of the subject: escape recover marry divorce resign retire die disappear vanish arrive
  always adverb: always invariably

remove:
  words:
    # `Then` orders the events.
    and: and_then
