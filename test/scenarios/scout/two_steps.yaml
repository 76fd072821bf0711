robot: scout
steps: [{type: turn right and go forward half a meter}]
expect: {position: [2.5, 1.7], heading_deg: -90, calls: [turn, move]}
