# A gripper under ros2_control's GripperActionController. The positions suit a Franka hand.
# For another, set its own under skills.NAME.goal.command: a Robotiq is open at 0 and closed at about 0.8.
skills:
  open_gripper:
    description: Open the gripper.
    moves: true
    examples: ["open [the|your] (gripper|hand|claw|fingers)"]
    action: &server gripper_controller/gripper_cmd
    type: control_msgs/action/GripperCommand
    goal: {command: {position: 0.04, max_effort: 20}}
    succeeded: "{{ result.reached_goal }}"
    timeout_s: 10
    say: {start: Opening the gripper., failed: "The gripper didn't open. {{ reason }}"}

  close_gripper:
    description: Close the gripper.
    moves: true
    examples: ["close [the|your] (gripper|hand|claw|fingers)"]
    action: *server
    type: control_msgs/action/GripperCommand
    goal: {command: {position: 0, max_effort: 20}}
    succeeded: "{{ result.reached_goal or result.stalled }}"  # a held object stalls it, and the goal may then abort
    timeout_s: 10
    say:
      start: Closing the gripper.
      done: "{{ 'I am holding something.' if result.stalled else 'It is closed, and empty.' }}"
      failed: The gripper didn't close. {{ reason }}
