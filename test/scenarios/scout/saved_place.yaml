robot: scout
steps:
  - type: remember this place as the lab
  - world: {pose: [3.3, 2.2, 180]}
  - type: go to the lab
expect: {position: [2.5, 2.2]}
