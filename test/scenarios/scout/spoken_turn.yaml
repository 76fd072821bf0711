robot: scout
steps: [{say: Turn left thirty degrees.}]
expect: {heading_deg: 30, calls: [turn]}
