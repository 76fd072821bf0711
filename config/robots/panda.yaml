# A Franka Panda at the simulated table. The arm node drives it. Left and right are the robot's own.
name: Panda
include: [arm, memory, jobs, routines]

arm: {containers: [tray]}
stopping: {cmd_vel: null, odom: null}

names:
  objects:
    red cube: [red block, red box, red one, red]
    green cube: [green block, green box, green one, green]
    blue cube: [blue block, blue box, blue one, blue]
# A thing is put on a free point of a place's area, or else on the place's own point.
places:
  tray: {x: 0.47, y: 0.3, area: [0.42, 0.24, 0.52, 0.36]}
  table: {x: 0.48, y: -0.06, area: [0.34, -0.24, 0.62, 0.1]}
  near spot: {x: 0.42, y: -0.32, aliases: [near mark, first spot]}
  far spot: {x: 0.56, y: -0.32, aliases: [far mark, second spot]}

watch:
  - topic: arm/state
    type: edgevox_ros/msg/ArmState
    remember: {holding: "{{ result.holding or none }}"}
    alert: "{{ 'I dropped the ' ~ result.dropped ~ '.' if result.dropped else '' }}"
    unless_moving: true

skills:
  go_to_remembered: null
  pick:
    <<: &arm {action: arm/manipulate, type: edgevox_ros/action/Manipulate, early: true}
    goal: {verb: pick, name: "{{ object }}"}
    say: {failed: "I couldn't pick up the {{ object }}. {{ reason }}"}
  place:
    <<: *arm
    patterns: ["and [the] {object} (on|onto|in|on top of) [the] {target}"]  # "... and the blue cube on the red cube"
    goal: {verb: place, name: "{{ target }}"}
    say: {start: "Putting it {{ 'in' if target == 'tray' else 'on' }} the {{ target }}.", failed: "I couldn't put it there. {{ reason }}"}
  release: {<<: *arm, early: false, goal: {verb: release}}
  hover: {<<: *arm, goal: {verb: hover, name: "{{ object }}"}, args: {object: {names: [objects, places]}}}
  move_hand: {<<: *arm, goal: {verb: move_to, point_m: ["{{ x }}", "{{ y }}", "{{ z }}"]}}
  shift_hand:
    <<: *arm
    early: false
    patterns: ["[move|go] {direction} [by] {distance_m}", "[move|go] {distance_m} [to the] {direction}", "move {direction}"]
    goal:
      verb: move_by
      point_m:
        - "{{ distance_m * ((direction == 'forward') - (direction == 'backward')) }}"
        - "{{ distance_m * ((direction == 'left') - (direction == 'right')) }}"
        - "{{ distance_m * ((direction == 'up') - (direction == 'down')) }}"
  return_home: {<<: *arm, goal: {verb: home}}

  where_is_hand:
    <<: &state {topic: arm/state, type: edgevox_ros/msg/ArmState}
    say:
      done: >-
        My hand is at x {{ '%.2f' % result.hand_m[0] }}, y {{ '%.2f' % result.hand_m[1] }}, z {{ '%.2f' % result.hand_m[2] }} meters.
  holding:
    <<: *state
    say: {done: "{{ 'I am holding the ' ~ result.holding if result.holding else 'My hand is empty' }}."}
  find:
    <<: *state
    say:
      done: >-
        {% if object in result.objects %}The {{ object }} is {{ result.whereabouts[result.objects.index(object)] }}.
        {%- else %}I can't see the {{ object }}.{% endif %}
  list_objects:
    <<: *state
    say: {done: "{{ 'I see the ' ~ result.objects | listing if result.objects else 'I see nothing' }}."}
