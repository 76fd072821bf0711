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

units:
  m: [meter, meters, metre, metres, m]
  cm: [centimeter, centimeters, centimetre, centimetres, cm]
  mm: [millimeter, millimeters, millimetre, millimetres, mm]
  km: [kilometer, kilometers, kilometre, kilometres, km]
  in: [inch, inches]
  ft: [foot, feet, ft]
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

hesitations: [uh, uhh, um, umm, uhm, er, erm, ah, eh, hmm, please]
negations: [not, don't, dont, never, no, won't, can't, shouldn't, without]
answer_leads: [the, to, in, my, your, by, about, a]
padding: >-
  ok|okay|alright|all right|hey|hi|hello|so|well|now|right now|just|kindly|robot|first|finally|also|thanks|thank you|
  for me|let's|go ahead and|(can|could|would|will) you|i (want|need) you to|(i'd|i would) like you to
joint: and|then|next|after that|afterwards

stop_words: [stop, halt, freeze]
stop_hint: "{{ robot_name }}. Go. {% for word in words | reverse %}{{ word | capitalize }}. {% endfor %}Okay."
stop_tail: it|that|this|there|here|right there|right here|everything|immediately|the robot|at once

controls:
  cancel: wait [a (moment|sec)|1 second|1 minute]|hold (on|it|still|up)|hang on|cancel [that|it]|never mind|nevermind|pause|abort
  continue: continue|resume|go on|carry on|keep going
  close: that's (all|it)|that is all|that will be all|goodbye|bye
  repeat: say (that|it) again|repeat [that]|what did you say|pardon
  louder: "[speak|talk] louder|speak up|volume up|turn (up the volume|the volume up)"
  quieter: "[speak|talk] (quieter|softer|more quietly)|volume down|turn (down the volume|the volume down)"
  yes: (yes|yeah|yep|correct|sure|that's right) [i did|do it]|do it
  no: (no|nope) [i didn't]

hint: "{{ robot_name }}, please go to the {{ names | join(', ') }}."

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
  declined: Okay, I won't.
  missing: Which {{ name }}?
  unknown_value: I don't know "{{ value }}".{% if valid %} I know {{ valid | listing }}.{% endif %}
  unknown_skill: I have no skill called {{ name }}.
  unknown_argument: "{{ skill }} takes no {{ name }}."
  not_a_number: "{{ name }} must be a number."
  too_much: "{{ said }} is too much. My limit is {{ limit }}."
  too_little: "{{ said }} is too little. The least I can do is {{ limit }}."
  unbound: This robot isn't set up for that.
  no_server: Nothing answers on {{ name }}.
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
