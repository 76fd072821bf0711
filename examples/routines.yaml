# edgevox-ros run --robot examples/routines.yaml --sim toy --text
extends: scout
python: [routines.py]

skills:
  look_around:
    description: Look to each side, with the light on.
    examples: [look around]
    moves: true
    routine:
      parallel:
        - {run: set_light, args: {on: true}}
        - seconds: 20
          timeout:
            sequence:
              - {run: turn, args: {direction: left, angle_deg: 30}}
              - {run: turn, args: {direction: right, angle_deg: 60}}

  next_round:
    description: Go on with the rounds, or go and charge.
    examples: [do your next round]
    moves: true
    routine:
      sequence:
        - {run: battery, keep: power}
        - router:
            - when: "{{ power.percentage < 0.3 }}"
              sequence: [{say: I need to charge first.}, {run: return_home}]
            - fallback:
                - {retry: {run: navigate_to, args: {place: office}}, times: 2, pause_s: 3}
                - {say: "The way is blocked, so I'm staying here."}

  report:
    description: Answer a request with whichever questions it takes.
    examples: ["report on {matter}"]
    args:
      matter: {words: 20}
    moves: false
    confirm: false
    routine: {orchestrator: "{{ matter }}", skills: [battery, where_are_you, light_state]}
