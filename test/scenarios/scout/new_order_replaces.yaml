robot: scout
steps:
  - type: go to the office
  - {type: go home, after_s: 1.5}
expect: {position: [2.5, 2.2], moved: true}
