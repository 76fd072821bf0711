robot: g1
steps:
  - type: walk forward two meters
  - {type: stop, after_s: 1.5}
  - type: are you standing
expect: {position: [3.1, 2.2], within_m: 0.35, replies: [I am standing]}
