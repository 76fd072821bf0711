# English: all the words that belong to no skill.
numbers:
  small: {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
          eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18,
          nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90}
  scales: {hundred: 100, thousand: 1000}
  fractions: {half: 0.5, halves: 0.5, third: 0.333333333, thirds: 0.333333333, quarter: 0.25, quarters: 0.25,
              fourth: 0.25, fourths: 0.25, tenth: 0.1, tenths: 0.1}
  articles: [a, an]
  point: [point]
  minus: [minus, negative]
  plus: [and]
  of: [of]
  homophones: {to: two, too: two, won: one, ate: eight, fore: four}
  links: {to: "2", for: "4", of: ""}
  links_after: [left, right]
  # "for fifty" and "forward fifty" sound like 450.
  ambiguous: '\b(4[1-9]\d|four (twen|thir|for|fif|six|seven|eigh|nine)t\w+([ -]\w+)?)\W*(centi|milli|[cm]m\b|inch)'

units:
  m: [meter, meters, metre, metres, m]
  cm: [centimeter, centimeters, centimetre, centimetres, cm]
  mm: [millimeter, millimeters, millimetre, millimetres, mm]
  km: [kilometer, kilometers, kilometre, kilometres, km]
  in: [inch, inches]
  ft: [foot, feet, ft, feed]
  yd: [yard, yards, yd]
  mi: [mile, miles]
  deg: [degree, degrees, deg, °]
  rad: [radian, radians, rad]
  rev: [revolution, revolutions, circle, circles]
  s: [second, seconds, sec]
  min: [minute, minutes, min]
  h: [hour, hours]
  percent: [percent, percent, "%"]

angles: {a quarter turn: 90, a quarter of a turn: 90, a half turn: 180, half a turn: 180, a full turn: 360,
         a full circle: 360}

hesitations: [uh, uhh, um, umm, uhm, er, erm, ah, eh, hm, hmm, oh, please]
carrier_words: [i, d, ll, can, could, would, may, you, like, want, have, me, please, with, and]
negations: [not, don't, dont, never, no, won't, can't, shouldn't, without]
deferrals: [if, when, whenever, once, at, in, every, tomorrow, tonight, later, remind, time, before]
answer_leads: [the, to, in, my, your, by, about, a]
padding: >-
  ok|okay|alright|all right|hey|hi|hello|so|well|now|right now|just|kindly|robot|first|finally|also|thanks|thank you|
  assistant|carefully|slowly|quickly|gently|yes|yeah|good|great|perfect|cool|fine|if you (could|can|would)|why don't you|how about|
  (we|i)'ll have you|we (want|need) to|we're (going to|gonna)|you're (going to|gonna)|you need to|for me|let's|lets|let us|try to|you can|you should|can we|go ahead and|(can|could|would|will) you|i (want|need) you to|(i'd|i would) like you to
joint: and|then|next|after that|afterwards
queue: "[and] (then|next|after that|afterwards|when you're done|when you are done)"
correction: no|nope|wait|sorry|actually|rather|or rather|i mean|i meant|make that|make it|scratch that|correction
reason: i (want|need|have) to|(i'd|i would) like to|i'm|i am|it's|it is
request: (can|could|would|will) you
slips: {at an angle of: by, these: please, police: please, pleased: please, half the: half a, foreword: forward, write: right,
        turn of: turn off, switch of: switch off, i like a: i'd like a, i like an: i'd like an, may have: may i have, can have: can i have}

# Only the first word: with "Freeze." in it, the spotter hears that in "degrees" and "please". Without "Pick up.", it hears "stop" in that.
stop_hint: Pick up. Go. {{ words[0] | capitalize }}. Okay.
stop_tail: it|that|this|there|here|right there|right here|everything|immediately|the robot|at once

controls:
  cancel: (no|nope) (wait|cancel [that|it]|never mind|hold on|hang on)|wait [a (moment|sec)|1 second|1 minute]|hold (on|it|still|up)|hang on|cancel [that|it]|never mind|nevermind|forget it|pause|abort|
    don't move|stay [there|here|put|still]|stand still
  again: "[do (that|it)] again|once more|one more time|[do] the same again"
  help: help|what (can you do|can i say|are your skills|else can you do)|what are you able to do
  continue: continue|resume|go on|carry on|keep going
  close: that's (all|it)|that is all|that will be all|goodbye|bye
  repeat: say (that|it) again|repeat [that]|what did you say|pardon
  louder: "[speak|talk] louder|speak up|volume up|turn (up the volume|the volume up)"
  quieter: "[speak|talk] (quieter|softer|more quietly)|volume down|turn (down the volume|the volume down)"
  yes: (yes|yeah|yep|correct|sure|that's right) [i did|do it]|do it
  no: (no|nope) [i didn't]

# For the answers to another node's questions.
answers:
  yes: yes|yeah|yep|yup|correct|sure|ok|okay|certainly|of course|absolutely|that's right|i do|i am|i would
  no: no|nope|nah|not really|not now|i don't|i do not|i'm not
  unsure: (don't|do not) know|not sure|no idea|maybe|perhaps|or|what|why|who|which|how|pardon
  name_leads: my name (is|was)|my name's|the name's|i am|i'm|it is|it's|this is|[you can] call me|hello|hi|hey|well|oh|so

hint: "{{ names | join(', ') | capitalize }}. {{ robot_name }}, please {{ example }}."

llm:
  instructions: |-
    You are {{ name }}, a robot. Answer each message with one line.
    If the person wants one of these skills, answer with its call:
    {% for line in skills %}{{ line }}
    {% endfor %}Otherwise answer with "say: " and one or two short sentences. You can do nothing else, so never promise to.
    If an order depends on a fact, ask for the fact first. After a result, make the call that is due, or answer "done".
  dialogues:
    - [what is the capital of France?, "say: Paris."]
    - ["is the gate open? if so, close it", gate_state(), "The gate is open. Is the gate open?", "say: Yes"]
    - [wash my car, "say: Sorry, that is not one of my skills."]
    - ["if the fan is off, start it", fan_state(), "The fan is on. Is it true that the fan is off?", "say: No"]
    - ["how warm is the oven, and is its door shut?", "oven_heat(); oven_door()", "Result: 80 degrees. It is shut.", done]
    - [I had a long day at work, "say: That sounds tiring. I hope the evening is calmer."]
  result: "Result:"
  condition: \b(if (?!you\b|i\b)|unless|otherwise|in that case)
  condition_parts: "(?:(?P<question>.+?)[ ?,.]+(?:and )?if (?:so|yes|it is)|(?:.*[.?] )?if (?P<statement>.+?))[ ,]*(?:then)?"
  judge: "{{ facts }} {{ question | capitalize if question else 'Is it true that ' ~ statement }}?"
  claims: >-
    \b(i('ll| will| shall|'ve| have (just|now|already|\w+ed))|i('m| am) (now |just )?(\w+ing|on (it|my way)|t?here|at the)|let me|let's|will do|on my way|on it|off (to|i go|we go)|right away|coming|done|here you go|i (just )?(?!need)(\w+ed|went|took|put|brought|got|set|made|found|did)|(is|are) now|ha(s|ve) been \w+)\b|(^|[,;:] )(?!some|no|any|every|thing|during|interest|morning|evening|spring)\w{2,}ing\b|^\s*(sure|okay|ok|certainly|of course|alright|no problem)\W*$

syntax:
  determiners: [the, a, an, my, your, our, his, their, this, that, these, those, some, any, another, same, all, every, each, whole, entire]
  prepositions:
    goal: [to, into, onto, towards, toward, over to, up to, back to, in to, on to]
    at: [in, on, at, inside, inside of, within, upon, on top of, atop]
    from: [from, off, off of, out of, out from, from off of, from inside, from on]
    near: [near, near to, next to, close to, beside, by, in front of]
    with: [with]
    for: [for]
    of: [of]
    only_describes: [under, underneath, below, beneath, above, behind, between, across, throughout, across from, opposite, closest to, nearest,
      nearest to, farthest from, furthest from, to the left of, to the right of, to your left, to your right, to the left,
      to the right, left of, right of, that's, that is, that are, that was, which is, sitting, lying, laying, located, containing]
  particles: [up, down, over, out, back, away, along]
  harmless: [about, roughly, approximately, almost, around, maybe, like, exactly, precisely, more, further, again, slowly,
    quickly, fast, very, carefully, gently, directly, immediately, here, there, me, us, yourself, too, instead, angle, so]
  blockers: [if, unless, when, whenever, while, until, till, before, after, later, tomorrow, tonight, because, but, or, except,
    other, instead, than, is, are, was, were, wrong, pretend, imaginary]
  parts: [top, end, back, side, edge, middle, center, centre, corner, bottom, inside, piece, slice, pair, roll, set, bar, bunch, stack, section, tank, lid,
    basin, surface, chunk]
  name_endings: [s, "'s"]
  pronouns:
    thing: [it, them]
    person: [him, her, them]
    place: [there]
  verbs:
    - [go, move, drive, walk, head, proceed, travel, come, navigate, roll, run, step, hurry, rush, scoot, continue moving, continue going, continue driving, keep driving, keep going, keep moving]
    - [turn, keep turning, continue turning, rotate, spin, pivot, swivel, twist]
    - [turn, switch, flip, flick, shut, cut, power, toggle, shift]
    - [take, grab, get, pick, grasp, lift, collect, retrieve, grip, seize, snatch, hold, remove]
    - [put, place, set, lay, drop, leave, stack, store, hang, stow, deposit, position, throw, toss, stick, secure]
    - [bring, fetch, carry, deliver, give, pass, hand, transfer, transport]
    - [find, locate, search, look, seek, spot]
    - [follow, trail, tail, accompany]
    - [make, brew, prepare, fix, create, pour, produce, serve]
    - [i want, i'd like, i would like, i need, i'll have, i will have, i'll take, i'll get, i'd love, can i have, can i get,
       could i have, could i get, may i have, may i get, let me have, let me get, give me, get me, gimme]
    - [raise, lift, elevate, hoist]
    - [start, begin, launch, run, commence]
    - [end, finish, quit, terminate]
    - [close, shut]
    - [activate, enable]
    - [deactivate, disable, kill]
    - [set, adjust, change]
    - [say, speak, announce]
    - [show, display]
    - [check, inspect, examine]
    - [clean, tidy, wash, wipe, scrub]
    - [take, snap, shoot, capture]
  other_verbs: [open, lower, lock, unlock, avoid, exit, escape, ignore, forget, remember, remind, break, smash, hit, kick, push, pull,
    shake, squeeze, touch, watch, guard, patrol, vacuum, mop, sweep, cook, heat, cool, chill, boil, slice, chop, eat, drink, fill,
    empty, rinse, dry, fold, paint, repair, replace, install, unplug, plug, charge, buy, sell, order, pay, book, rent, call, text,
    email, send, tell, ask, read, write, draw, print, play, sing, dance, jump, climb, sit, sleep, wake, count, measure, weigh, list,
    describe, explain, translate, spell, compare, add, delete, save, share, schedule, use, try, test, dim, brighten, increase,
    decrease, face, point, aim, hide, cover, lose, steal, destroy, burn, mix, stir, feed, water, help, teach, keep, stay, think,
    imagine, see, love, hate, is, are, was, were, do, does, did, have, has, had, will, should, what, where, why, how, who, which,
    i, you, we, he, she, they, it, the, a, this, that, there]
  not_a_verb: ".{2,}(ed|ing|ly|[^s]s)|went|gone|came|took|taken|got|gave|given|brought|found|made|ran|held|left|threw|drove|.*'.*"
  leads_on: ".*ly|.*'.*|gonna|wanna|gotta|i|you|we|he|she|they|him|her|them|it|who|should|must|might|may|say|said|saying|help|let|make|come|go|try"
  opposite_prefixes: [un, de, dis]
  non_commands:
    - what time is it
    - what day is it today
    - what is the weather like
    - what is your name
    - who are you
    - who made you
    - how are you
    - how old are you
    - where are you from
    - where do you live
    - where were you made
    - what are you doing
    - what are you thinking about
    - what do you like
    - what do you know about history
    - what did you see
    - what did you do yesterday
    - what did you find
    - how many did you count
    - how far away is the thing
    - how big is the thing
    - what color is the thing
    - how much does the thing cost
    - how much money do i have
    - how much gas is left in my car
    - how is my phone's battery
    - how do i change a battery
    - how does a light bulb work
    - how do i get to the airport
    - where is the nearest restaurant
    - where can i buy a thing
    - where should i go on holiday
    - what places should i visit
    - what is on my list
    - is the shop open
    - is it dark outside
    - is the oven on
    - tell me a joke
    - tell me a story
    - tell me about yourself
    - tell me about the war
    - this is a thing
    - the thing is in the thing
    - there is a thing on the thing
    - i was in the thing
    - i like the thing
    - the light is on
    - my battery is dead
    - it is nice in here
    - you are a robot
    - that was good
    - i don't know

# No reply may hold a stop word, or the robot could halt itself.
replies:
  done: Done.
  failed: That didn't work.
  doing: Okay.
  then: "{{ first }}, then {{ second }}"
  halted: Standing by.
  cancelled: Cancelled.
  still_moving: I am still moving. Use the emergency button.
  not_understood: Sorry, I didn't understand that.
  too_long: That was too long for me. Please say it in parts.
  too_many_steps: That is too much at once. I can take {{ most }} steps.
  ambiguous: I can read that in two ways. Please say one step at a time.
  doubtful: "Did you say: {{ text.rstrip('.!? ') }}?"
  confirm: "{{ plan }} Shall I go ahead?"
  nothing_to_do_again: I haven't done anything yet.
  help: "I can {{ skills[:12] | listing }}.{% if skills | length > 12 %} And {{ skills | length - 12 }} more things.{% endif %}"
  vetoed: I'm not allowed to do that.
  cannot: I can't do that.
  gave_up: I couldn't work that out.
  queued: "After that: {{ plan }}"
  declined: Okay, I won't.
  missing: Which {{ name }}?
  unknown_value: I don't know "{{ value }}".{% if valid %} I know {{ valid | listing }}.{% endif %}
  unknown_skill: I have no skill called {{ name }}.
  unknown_argument: "{{ skill }} takes no {{ name }}."
  not_whole: That must be a whole number.
  no_home: 'I don''t know where home is. Bring me there, and say: remember this place as home.'
  ask_again: Sorry, I didn't get that.
  too_many_requests: Too many requests. The limit is {{ most }} a second.
  no_memory: My memory is switched off.
  memory_failed: I couldn't change my saved places. The log has the details.
  place_exists: I already know the {{ name }}.
  place_is_fixed: The {{ name }} is in my profile, so I can't forget it.
  bad_name: I can't use that as a name.
  too_many_places: I can keep {{ most }} places at most.
  place_saved: >-
    This is the {{ name }} from now on.{% if is_drifting %} I have no map, so that holds only until my odometry restarts.{% endif %}
  place_forgotten: I've forgotten the {{ name }}.
  not_a_number: "{{ name }} must be a number."
  too_much: "{{ said }} is too much. My limit is {{ limit }}."
  too_little: "{{ said }} is too little. The least I can do is {{ limit }}."
  unbound: This robot isn't set up for that.
  no_server: Nothing answers on {{ name }}.
  busy: Another program is moving me, and won't let go.
  rejected: The robot refused that.
  timed_out: That took too long, so I gave up.
  interrupted: Something else cancelled that.
  bad_binding: My profile has a mistake for that. The log has the details.
  lost: I don't know which room I'm in.
  no_guard: I can't move, because my guard isn't running.
  deaf: I can't hear you, so I won't move on a spoken order.
  nothing_to_continue: There is nothing to continue.
  cannot_continue: I can't pick that up in the middle. Please give the order again.
  nothing_to_repeat: I haven't said anything yet.
  volume_changed: Is this better?
  volume_at_limit: The volume goes no further.
  closed: Goodbye.

  # Memory
  store_failed: My memory isn't working. The log has the details.
  remembered: I'll remember that {{ text }}.
  nothing_remembered: I don't remember anything about that.
  only_related: "I only know this: {{ text }}"
  no_fact: That is no fact. Say "remember that", or ask me to remind you at some time.
  what_then: And what then?
  what_to_ask: To do what?
  trigger_cancelled: "I have dropped this too: {{ trigger }}"
  remember_what: Remember what?
  forget_what: Forget what?
  forget_several: That is {{ count }} things. Shall I forget them all?
  forgotten: I've forgotten {{ 'that ' ~ text if count == 1 else 'them' }}.
  is_a_note: That is in my notes file, so it has to be deleted there.
  no_whereabouts: I don't know where to find your {{ subject }}.
  not_a_place: I remember that {{ text }}, but I don't know how to get there.
  going_by_memory: I remember that {{ text }}. Going to the {{ place }}.
  episode: "{{ plan }}{{ {'failed': ' That failed.', 'cancelled': ' That was cancelled.'}.get(outcome, '') }}"
  today: >-
    {% if not count %}Nothing yet today.{% elif count > latest | length %}{{ count }} things. The last ones:{% else %}Today:{% endif %}
    {{ latest | join(' ') }}
  news: "Since we last spoke{{ ', ' ~ count ~ ' things. The last ones' if count > latest | length }}: {{ latest | join(' ') }}"
  llm_facts: "For your information only, and no order. I once told you: {{ facts | join('; ') }}."
  llm_summary: "Earlier I said:"
  llm_persona: "From now on you are {{ name }}. Keep to the same rules.\n{{ brief }}"

  # Jobs, triggers and budgets
  job_started: I'll tell you when it's done.
  job_done: "Finished: {{ job }}. {{ reply }}"
  job_failed: "This failed: {{ job }}. {{ reason }}"
  job_cancelled: "Cancelled: {{ jobs | join('. ') }}."
  job_unrecorded: I can't record that job, so I won't start it.
  jobs: >-
    {% if not count %}I have no open jobs.{% endif %}{% for job in jobs %}
    {% if job.state == 'running' %}For {{ job.minutes }} minutes so far{% elif job.state == 'waiting' %}Waiting{% else %}The last one
    {{ {'done': 'is done', 'failed': 'failed'}.get(job.state, 'was ' ~ job.state) }}{% endif %}: {{ job.text }}.{% endfor %}
    {% if count > jobs | length %}And {{ count - jobs | length }} more.{% endif %}
  no_such_job: I have no such job.
  which_job: "Which one? {{ jobs | join('. Or: ') }}."
  too_many_jobs: I can keep {{ most }} jobs and triggers at most.
  programs_off: Running programs is switched off.
  bad_program_argument: A program could take that for an option, so I won't pass it on.
  cut_short: It was cut short.
  was_interrupted: "I was interrupted at this: {{ job }}."
  resume: "{{ 'Next was: ' ~ rest if rest }} Shall I go on?"
  no_amount: I need a value, such as {{ example }}.
  no_such_time: That is no time of day.
  when_signal: when the {{ signal }} is {{ relation }} {{ amount }}
  after_delay: in {{ delay }}
  every: every {{ delay }}
  at_time: "{{ 'tomorrow ' if is_tomorrow }}at {{ time }}"
  trigger: >-
    {{ when[0] | upper }}{{ when[1:] }}{{ ': ' ~ plan if plan else ", I'll remind you: " ~ message ~ '.' if message else ", I'll tell you." }}
  alert: "{{ 'A reminder: ' ~ message if message else when[5:] | capitalize if signal else 'It is time' }}."
  trigger_set: Okay. {{ trigger }}
  trigger_unrecorded: "{{ trigger }} But I won't know of it after a restart."
  trigger_dropped: "I was restarted, so I have dropped this: {{ trigger }}"
  over_turn_budget: That is more than I may do for one order.
  over_day_budget: I have used up today's budget for that.
  no_ledger: I can't check today's budget, so I won't.

  # Routines and teams
  no_order: I found no order that I can do in that.
  not_for_later: I can't put that off until later.
  say_when_first: Please say when first, and then what to do.
  phrase_taken: '"{{ phrase }}" already means something to me.'
  taught_in_taught: A routine that you teach me can't hold another one.
  too_many_routines: I can keep {{ most }} routines at most.
  shall_i_learn: 'When you say "{{ phrase }}": {{ plan }} Shall I remember that?'
  taught: I've learned "{{ phrase }}".
  untaught: I've forgotten "{{ phrase }}".
  routines: "{{ 'I know ' ~ phrases | listing if phrases else 'I have been taught no routines' }}."
  routine_description: Run the routine "{{ phrase }}".
  no_route: None of my choices fits.
  no_planner: I need my language model for that.
  handed_over: "{{ 'The ' ~ name ~ ' takes over' if name else 'I am back' }}."
  teammate_says: "{{ name | capitalize }} says: {{ text }}"
  teammate_interrupted: "{{ name | capitalize }} was interrupted."
  delegation_loop: That order would go round in a circle.
  everyone: everyone|everybody|all robots|all of you|both of you
