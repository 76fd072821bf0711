# edgevox-ros run --robot examples/specialists.yaml --sim toy --text
# Try "let me talk to the guide", "turn on the kitchen light" and "show a guest in".
extends: scout

specialists:
  guide:
    instructions: You show guests round the flat. Be warm and brief.
    skills: [navigate_to, list_places, describe_place, where_are_you]
  electrician:
    instructions: You look after the lights and the battery. Be exact.
    skills: [set_light, light_state, battery]

skills:
  welcome:
    description: Welcome a guest.
    examples: [show a guest in]
    moves: true
    routine:
      sequence:
        - {tell: electrician, text: turn on all the lights}
        - {tell: guide, text: describe the living room}
