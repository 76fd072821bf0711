robot: scout
steps: [{type: "turn left, no, right"}]
expect: {heading_deg: -90}
