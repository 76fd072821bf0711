# Scout, the robot of the simulated apartment. The base node drives it.
name: Scout
extends: cmd_vel  # which binds move, turn and battery
include: [lights, places, memory, jobs, routines, patrol]

base: {radius_m: 0.2, speed_m_s: 0.6, turn_rad_s: 1.2}
pose: {topic: amcl_pose, type: geometry_msgs/msg/PoseWithCovarianceStamped}

home: {x: 2.5, y: 2.2}
signals:
  battery: {topic: battery_state, type: sensor_msgs/msg/BatteryState, value: "{{ 100 * result.percentage }}", unit: percent, aliases: [charge]}
places:
  living room:
    {x: 2.5, y: 2.2, area: [0, 0, 5.5, 4.2], aliases: [lounge], description: The living room has a sofa and my charger.}
  kitchen: {x: 8.0, y: 2.4, area: [5.5, 0, 10, 4.2], description: The kitchen has a counter and a table.}
  bedroom: {x: 3.2, y: 5.8, area: [0, 4.2, 5, 8], aliases: [bed room], description: The bedroom has a bed and a wardrobe.}
  office: {x: 7.4, y: 6.2, area: [5, 4.2, 10, 8], aliases: [study], description: The office has a desk and a shelf.}

skills:
  navigate_to:
    action: base/navigate
    type: edgevox_ros/action/Navigate
    goal: {frame_id: "{{ places[place].frame }}", x_m: "{{ places[place].x }}", y_m: "{{ places[place].y }}"}
    early: true
    say: &on_the_way {progress: "{{ feedback.remaining_m | round(1) }} m to go"}
  navigate_to_point:
    args: {x: {min: 0, max: 10}, y: {min: 0, max: 8}}
    action: base/navigate
    type: edgevox_ros/action/Navigate
    goal: {x_m: "{{ x }}", y_m: "{{ y }}"}
    early: true
    say: *on_the_way
  return_home:
    action: base/navigate
    type: edgevox_ros/action/Navigate
    goal: {frame_id: "{{ home.frame }}", x_m: "{{ home.x }}", y_m: "{{ home.y }}"}
    early: true
    say: *on_the_way
  set_light:
    service: lights/set
    type: edgevox_ros/srv/SetLight
    request: {room: "{{ room }}", on: "{{ on }}"}
  light_state:
    topic: lights/state
    type: edgevox_ros/msg/Lights
    say:
      done: >-
        {% if room == 'all' %}{{ 'The light is on in the ' ~ result.lit | listing if result.lit else 'All lights are off' }}.
        {%- elif room in result.lit %}The {{ room }} light is on.
        {%- elif room in result.dark %}The {{ room }} light is off.
        {%- else %}The {{ room }} has no light.{% endif %}
