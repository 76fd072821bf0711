# Any base with cmd_vel and odom. The base node drives it: slowly and up to a meter, or farther if there is a `scan`.
name: Robot
include: [mobile]

base: {radius_m: 0.3}
pose: {topic: odom, type: nav_msgs/msg/Odometry}

skills:
  move:
    action: base/move
    type: edgevox_ros/action/Move
    goal: {distance_m: "{{ (distance_m if direction == 'forward' else -distance_m) - done }}"}
    progress: travelled_m
    say: {progress: "{{ (done + feedback.travelled_m) | abs | round(2) }} m so far"}
    early: true
  turn:
    action: base/turn
    type: edgevox_ros/action/Turn
    goal: {angle_rad: "{{ (-angle_deg if direction == 'right' else angle_deg) | radians - done }}"}
    progress: turned_rad
    say: {progress: "{{ (done + feedback.turned_rad) | degrees | abs | round | int }} degrees so far"}
    early: true
  battery:
    topic: battery_state
    type: sensor_msgs/msg/BatteryState
    say: {done: "The battery is at {{ (result.percentage * 100) | round | int }} percent."}
