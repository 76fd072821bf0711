# A Unitree G1 in the apartment. The same base node drives it as drives Scout.
name: Gina
aliases: [G1, G one]
extends: scout
include: [humanoid]

base:
  radius_m: 0.32
  speed_m_s: 0.5
  turn_rad_s: 0.8
  acceleration_m_s2: 0.6
  tolerance_m: 0.02
  tolerance_rad: 0.02
  least_speed_m_s: 0.1
  least_turn_rad_s: 0.2

watch:
  - {topic: upright, type: std_msgs/msg/Bool, alert: "{{ '' if result.data else 'I have fallen.' }}", unless_moving: true}

skills:
  stand:
    service: humanoid/stand
    type: std_srvs/srv/Trigger
    halt: {service: humanoid/stand, type: std_srvs/srv/Trigger}
  is_standing:
    topic: upright
    type: std_msgs/msg/Bool
    say: {done: "{{ 'I am standing.' if result.data else 'I have fallen.' }}"}
