robot: scout
steps:
  - type: turn left
  - {type: then turn left again 30 degrees, after_s: 0.3}
expect: {heading_deg: 120}
