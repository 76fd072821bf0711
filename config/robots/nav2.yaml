# Any robot that runs Nav2. Write `extends: nav2` in your own profile, to add a name and places.
name: Robot
include: [mobile, places]

pose: {tf: [map, base_link], topic: odom, type: nav_msgs/msg/Odometry}
stopping: {also_cancel: [follow_path, navigate_through_poses, follow_waypoints, assisted_teleop]}

skills:
  navigate_to:
    <<: &navigate
      action: navigate_to_pose
      type: nav2_msgs/action/NavigateToPose
      early: true
      say: {progress: "{{ feedback.distance_remaining | round(1) }} m to go"}
    goal:
      pose:
        header: {frame_id: "{{ places[place].frame }}"}
        pose: {position: {x: "{{ places[place].x }}", y: "{{ places[place].y }}"}, orientation: {yaw: "{{ places[place].yaw }}"}}
  navigate_to_point:
    <<: *navigate
    goal: {pose: {header: {frame_id: map}, pose: {position: {x: "{{ x }}", y: "{{ y }}"}}}}
  return_home:
    <<: *navigate
    goal:
      pose:
        header: {frame_id: "{{ home.frame }}"}
        pose: {position: {x: "{{ home.x }}", y: "{{ home.y }}"}, orientation: {yaw: "{{ home.yaw }}"}}

  # Nav2 has one server for each way, and both count their distance upward.
  move:
    early: true
    action: drive_on_heading
    type: nav2_msgs/action/DriveOnHeading
    goal:
      target: {x: &still_to_go "{{ (distance_m if direction == 'forward' else -distance_m) - done }}"}
      speed: 0.2
      time_allowance: &allowance "{{ 10 + distance_m * 20 }}"
    progress: distance_traveled
    cases:
      - when: "{{ (distance_m if direction == 'forward' else -distance_m) <= done }}"
        action: backup
        type: nav2_msgs/action/BackUp
        goal: {target: {x: *still_to_go}, speed: 0.1, time_allowance: *allowance}
        progress: -distance_traveled
  turn:
    early: true
    action: spin
    type: nav2_msgs/action/Spin
    goal: {target_yaw: "{{ (-angle_deg if direction == 'right' else angle_deg) | radians - done }}", time_allowance: 30}
    progress: angular_distance_traveled

  battery:
    topic: battery_state
    type: sensor_msgs/msg/BatteryState
    say: {done: "The battery is at {{ (result.percentage * 100) | round | int }} percent."}

  # Humble has no docking server: there, set both to null.
  dock:
    description: Drive onto the charger.
    moves: true
    examples: ["[go] dock [yourself]", start docking, "go [and] charge [yourself]"]
    action: dock_robot
    type: nav2_msgs/action/DockRobot
    goal: {dock_id: home_dock}
    say: {start: Docking., done: I'm docked., failed: "I couldn't dock. {{ reason }}"}
  undock:
    description: Leave the charger.
    moves: true
    examples: ["undock [yourself]", "(leave|get off) (the|your) (dock|charger)"]
    action: undock_robot
    type: nav2_msgs/action/UndockRobot
    say: {start: Undocking., failed: "I couldn't undock. {{ reason }}"}
