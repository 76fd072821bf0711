robot: scout
steps: [{type: turn left 30 degrees}]
expect: {heading_deg: 30, calls: [{turn: {direction: left, angle_deg: 30}}], outcome: done}
