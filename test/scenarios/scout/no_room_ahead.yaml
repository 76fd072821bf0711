robot: scout
start: {pose: [2.5, 0.6, -90]}
steps: [{type: go forward two meters}]
expect: {moved: false, outcome: failed, replies: [room ahead]}
