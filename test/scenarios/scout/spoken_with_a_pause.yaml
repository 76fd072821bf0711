robot: scout
steps: [{say: [Turn left, 0.4, forty five degrees.]}]
expect: {heading_deg: 45}
