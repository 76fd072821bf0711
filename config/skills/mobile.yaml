# Wording for a robot that drives or walks. A robot's profile adds the bindings and its own limits.
rules:
  go: go|move|drive|walk|head|proceed|roll|step|travel|come
  turn: turn|rotate|spin|pivot|swivel
  by: "[by|for] [about|around|roughly|approximately|maybe|another|exactly]"
  side: "[to|towards] [the|your]"

# In noise, the recogniser is surer of amounts and units that it expects. It may also imagine this sentence, so it must be no
# order: a comma in place of an "or" would make one.
phrases: {hint_en: Never turn right 15 degrees or move forward a meter or back a foot}
skills:
  navigate_to:
    description: Go to a named place.
    moves: true
    args:
      place: {names: places, ask: "Where to?"}
    patterns:
      - (<go>|navigate|return|get|take me) [over|back] (to|into|towards) [[the|my] {place}]
      - (enter|visit|approach|reach) [the|my] {place}
      - (go|come|return) back {place=@came_from}
    examples: ["go to the {place}", "head over to the {place}", "take me to the {place}", "go near the {place}"]
    until_next_motion: {came_from: "{{ here }}"}
    say:
      start: Going to the {{ place }}.
      done: I'm at the {{ place }}.
      failed: I couldn't get to the {{ place }}. {{ reason }}

  navigate_to_point:
    description: Go to a point on the map.
    moves: true
    args:
      x: {unit: m, unit_optional: true}
      y: {unit: m, unit_optional: true}
    patterns:
      - (<go>|navigate) to [the] [point|position|coordinates] [x [equals]] {x} [comma|and] [y [equals]] {y}
    examples: ["go to point {x} {y}", "drive to x {x} y {y}"]
    say:
      start: Going to x {{ said.x }}, y {{ said.y }}.
      done: I'm there.
      failed: I couldn't get there. {{ reason }}

  move:
    description: Drive straight, forward or backward.
    moves: true
    args:
      direction:
        choices:
          forward: [forward, forwards, ahead, straight, straight ahead, straight forward]
          backward: [back, backward, backwards, in reverse]
        ask: Forward or backward?
      distance_m: {unit: m, min: 0.01, max: 5, default: 0.5, amounts: {a little: 0.2, a bit: 0.2, a little bit: 0.2}, ask: "How far?"}
    patterns:
      - (<go>|continue|keep) {direction} [<by> {distance_m}]
      - <go> <by> {distance_m} {direction}
      - <go> [up] <by> {distance_m} {direction=forward?}
      - "{direction} <by> {distance_m}"
      - "[another] {distance_m} {direction}"
      - (back up|backup|reverse) {direction=backward} [<by> {distance_m}]
      - advance {direction=forward} [<by> {distance_m}]
      - (go|come) back {direction=@move_back} {distance_m=@undo_m}
      - "[<go>] the other way {direction=@move_back} {distance_m=@moved_m}"
    until_next_motion:
      move_back: "{{ 'backward' if direction == 'forward' else 'forward' }}"
      moved_m: "{{ distance_m }}"
      undo_m: "{{ distance_m if finished else none }}"
    examples: ["move {direction} {distance_m}", "drive {distance_m} {direction}", "go {direction}"]
    say:
      start: Moving {{ direction }} {{ said.distance_m }}.

  turn:
    description: Turn on the spot.
    moves: true
    args:
      direction:
        choices:
          left: [left, counterclockwise, counter clockwise, anticlockwise]
          right: [right, clockwise]
          around: []
        ask: Left or right?
      angle_deg:
        unit: deg
        unit_optional: true
        min: 1
        max: 360
        default: "{{ 180 if direction == 'around' else 90 }}"
        amounts: {a little: 15, a bit: 15, a little bit: 15, slightly: 15}
        ask: How many degrees?
    patterns:
      - <turn> [<side> {direction}] [<by> {angle_deg}]
      - (<turn>|move|go) <by> {angle_deg} <side> {direction}
      - move <side> {direction} <by> {angle_deg}
      - "[do|make] [a|another] {angle_deg} <side> {direction}"
      - "[to (the|your)] {direction} <by> {angle_deg}"
      - (make|do|take) [a] [{angle_deg}] ({direction} turn|turn <side> {direction})
      - "[a] {angle_deg} turn <side> {direction}"
      - (make|do|take) [a] {direction} turn [of] {angle_deg}
      - (make|do) a (180|180 degrees turn|u turn) {direction=around}
      - (make|take|hang) a {direction}
      - <turn> (around|round) {direction=around}
      - <turn> [around] [by] 180 degrees {direction=around} {angle_deg=180}
      - <turn> [around] [by] 360 degrees {direction=around} {angle_deg=360}
      - "[<turn>|go] the other way {direction=@turn_back} {angle_deg=@turned_deg}"
      - (<turn>|go) back {direction=@turn_back} {angle_deg=@undo_deg}
    until_next_motion:
      turn_back: "{{ 'left' if direction == 'right' else 'right' }}"
      turned_deg: "{{ angle_deg }}"
      undo_deg: "{{ angle_deg if finished else none }}"
    examples: ["turn {direction} {angle_deg}", "rotate {angle_deg} to the {direction}", "turn around"]
    say:
      start: Turning {{ direction }} {{ said.angle_deg }}.

  return_home:
    description: Go back to the starting place.
    moves: true
    patterns:
      - (<go>|return) [back] [to] home
      - (<go>|return) [back] to [the|your] (base|dock|charger|start|starting (point|position))
    examples: [go home, return to your base]
    say: {start: Going home., done: I'm home., failed: "I couldn't get home. {{ reason }}"}

  where_are_you:
    description: Say where the robot is.
    moves: false
    patterns: ["where are (you|we)", "(what|which) room (are (you|we) in|is this)", "(what's|what is) your (location|position)"]
    examples: [where are you, which room are you in]
    answer: I'm in the {{ here }}.

  list_places:
    description: List the places that the robot knows.
    moves: false
    patterns: ["where can you go", "(what|which) (places|rooms) (do you know|are there)", "list [the|all|your] (places|rooms)"]
    examples: [where can you go, what places do you know]
    answer: "{% if places %}I know the {{ places | listing }}.{% else %}I know no places.{% endif %}"

  describe_place:
    description: Describe a named place.
    moves: false
    args:
      place: {names: places}
    patterns: ["(describe|tell me about|what's in|what is in) [[the] {place}]"]
    examples: ["describe the {place}", "tell me about the {place}"]
    answer: "{{ places[place].description if place in places and places[place].description else 'I know nothing more about it.' }}"

  battery:
    description: Say how full the battery is.
    moves: false
    patterns:
      - "[what's|what is|how's|how is|check] [the|your] battery [level|status|doing]"
      - how much (battery|charge|power) (do you have [left]|is left)
    examples: [how is your battery, how much charge is left]
