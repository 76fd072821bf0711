robot: scout
steps:
  - type: go forward one meter
  - {type: stop, after_s: 1}
  - type: continue
expect: {position: [3.5, 2.2], replies: [standing by]}
