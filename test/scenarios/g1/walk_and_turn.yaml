robot: g1
steps: [{type: walk forward one meter and turn left}]
expect: {position: [3.5, 2.2], heading_deg: 90}
