# Wording for the lights of a home.
rules:
  switch: turn|switch|put|shut|set|bring
  light: light|lights|lamp|lamps|lighting
  which_light: "[the|my] [{room}] <light>|[the] <light> (in|of|for) [the|my] {room}|[the] <light> {room}"

skills:
  set_light:
    description: Switch a room's light on or off.
    moves: false
    args:
      on: {choices: {true: [on], false: [off, out]}, ask: "On or off?"}
      room: &room
        names: rooms
        choices:
          here: [here, this room, room]
          all: [all, all the, all of the, every, everywhere, each, every room, each room, all rooms, all the rooms,
                all areas, every area, all over, house, home, apartment, flat]
        default: here
    patterns:
      - "[<switch>] {on} <which_light>"
      - "[<switch>] <which_light> {on}"
      - "[<switch>] [the] <light> {on} [in [the|my]] {room}"
      - <switch> <which_light>
      - <switch> {on} (any|the) <light> that (is|are) [still] (on|off) {room=all}
      - (turn|switch) ([the] {room} {on}|{on} [the] {room})
      - (make sure|ensure) <which_light> (is|are) [turned|switched] {on}
      - (i want|i need|i'd like|can i have|get|have) <which_light> [to be] [turned|switched|powered|shut] {on}
      - (activate|enable) <which_light> {on=true}
      - (light up|illuminate) [the] {room} {on=true}
      - (deactivate|disable|kill|extinguish|shut down) <which_light> {on=false}
    examples: ["turn {on} the {room} light", "switch the lights {on}", "lights {on} in the {room}"]
    say:
      start: >-
        Switching {{ 'on' if on else 'off' }}
        {{ 'all the lights' if room == 'all' else 'the light here' if room == 'here' else 'the ' ~ room ~ ' light' }}.
      done: "{{ 'All lights are' if room == 'all' else 'The ' ~ room ~ ' light is' }} {{ 'on' if on else 'off' }}."

  light_state:
    description: Say whether a room's light is on.
    moves: false
    args:
      room: *room
    patterns:
      - (is|are) <which_light> [still] (on|off) [or (on|off)]
      - (is|are) [the] <light> [still] (on|off) in [the] {room}
      - (which|what) <light> are on {room=all}
    examples: ["is the {room} light on", "which lights are on"]
