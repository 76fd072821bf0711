# A TurtleBot 4: Nav2, with the Create 3's own docking.
name: Turtle
aliases: [TurtleBot]
extends: nav2

stopping: {also_cancel: [drive_distance, drive_arc, rotate_angle, navigate_to_position, wall_follow]}

skills:
  dock:
    action: dock
    type: irobot_create_msgs/action/Dock
    goal: null
    succeeded: "{{ result.is_docked }}"
  undock:
    action: undock
    type: irobot_create_msgs/action/Undock
