robot: scout
steps:
  - type: go forward one meter
  - {type: stop, after_s: 1}
  - wait_s: 0.3
  - type: continue
expect: {position: [3.5, 2.2], replies: [standing by]}
