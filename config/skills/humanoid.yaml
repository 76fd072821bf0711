# Wording for a robot on legs.
skills:
  stand:
    description: Stand still and upright.
    moves: true
    examples: ["stand [up] [straight]", "get up", get on your feet]
    say: {done: I'm standing.}

  is_standing:
    description: Say whether the robot is upright.
    moves: false
    examples: ["are you [still] (standing|upright|on your feet)", "(did you fall|have you fallen) [over|down]"]
