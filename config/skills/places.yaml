# Saving places by voice. It needs no bindings, only the profile's `pose`.
rules:
  this_place: (this|the current|your current|your) (place|spot|position|location|room|point)|this|here|where you are

skills:
  remember_place:
    description: Remember the present place under a name.
    moves: false
    args:
      name: {words: 3, ask: "Under which name?"}
    patterns:
      - (remember|save|mark|store) <this_place> as [the|my|our] {name}
      - (call|name) this (place|spot|room) [the] {name}
    examples: ["remember this place as the {name}"]
    confirm: false  # the reply reads the name back, and "forget" undoes it
    function: edgevox_ros.agent.place_skills:remember

  forget_place:
    description: Forget a place that was saved by voice.
    moves: false
    args:
      place: {names: places, ask: "Forget which place?"}
    patterns: ["forget [about] the place [called] [the] {place}"]
    examples: ["forget [the|my] {place}"]
    function: edgevox_ros.agent.place_skills:forget
