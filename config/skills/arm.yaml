# Wording for an arm with a gripper. The profile lists `objects`, and the `places` that things can be put on.
skills:
  pick:
    description: Pick up an object.
    moves: true
    args:
      object: {names: objects, described: true, ask: "Pick up what?"}
    examples: ["pick up the {object}", "grab the {object}", "take the {object}", "get the {object}", "lift the {object}"]
    remember: {holding: "{{ object }}"}
    say: {start: "Picking up the {{ object }}.", done: "I have the {{ object }}."}

  place:
    description: Put an object on a place, or on another object.
    moves: true
    args:
      object: {names: objects, described: true, first: {skill: pick, unless: holding}}
      target: {names: [places, objects], described: true, ask: "Put it where?"}
    examples:
      - put the {object} on the {target}
      - place the {object} in the {target}
      - set the {object} down on the {target}
      - move the {object} to the {target}
      - stack the {object} on top of the {target}
    remember: {holding: null}
    say: {start: "Putting it on the {{ target }}."}

  release:
    description: Let go of what the hand holds.
    moves: true
    examples: ["let go [of it]", "release [it]", drop it, open your (hand|gripper), "(put|set) it down"]
    remember: {holding: null}
    say: {start: Letting go.}

  hover:
    description: Hold the hand above an object.
    moves: true
    args:
      object: {names: objects}
    examples: ["hover (over|above) the {object}", "(move|hold) your hand (over|above) the {object}"]
    say: {start: "Moving above the {{ object }}."}

  move_hand:
    description: Move the hand to a point.
    moves: true
    args:
      x: &coordinate {unit: m, unit_optional: true, min: -2, max: 2}
      y: *coordinate
      z: *coordinate
    examples: ["move (your|the) (hand|gripper) to [x] {x} [y] {y} [z] {z}"]
    say: {start: "Moving my hand to x {{ said.x }}, y {{ said.y }}, z {{ said.z }}."}

  shift_hand:
    description: Move the hand by a distance.
    moves: true
    args:
      direction:
        choices:
          up: [up, upward, upwards, higher]
          down: [down, downward, downwards]
          left: [left]
          right: [right]
          forward: [forward, forwards]
          backward: [back, backward, backwards]
        ask: Which way?
      distance_m: {unit: m, min: 0.005, max: 0.5, default: 0.05, amounts: {a little: 0.02, a bit: 0.02}, ask: "How far?"}
    patterns:
      - (raise|lift) (your|the) (hand|gripper) [by] [{distance_m}] {direction=up}
      - lower (your|the) (hand|gripper) [by] [{distance_m}] {direction=down}
      - move (your|the) (hand|gripper) {distance_m} [to the] {direction}
    examples: ["move (your|the) (hand|gripper) {direction} [by] [{distance_m}]"]
    say: {start: "Moving my hand {{ direction }} {{ said.distance_m }}."}

  return_home:
    description: Move the arm to its rest pose.
    moves: true
    examples: ["(go|return) home", "(go|return) to your (home|rest) (pose|position)", park your arm]
    say: {start: Going to my rest pose.}

  where_is_hand:
    description: Say where the hand is.
    moves: false
    examples: [where is your hand, where is the gripper, what is the position of your hand]

  holding:
    description: Say what the hand holds.
    moves: false
    examples: [what are you holding, what is in your hand, are you holding anything]

  find:
    description: Say where an object is.
    moves: false
    args:
      object: {names: objects}
    examples: ["find the {object}", "where is the {object}", "can you see the {object}"]

  list_objects:
    description: List the objects in view.
    moves: false
    examples: [what do you see, what objects are there, list the objects]
