robot: scout
steps:
  - type: tell me when the battery is below twenty percent
  - world: {battery: 0.1}
  - wait_s: 1.5
expect: {replies: [^the battery is below]}
