robot: scout
start: {pose: [1.5, 2.2, 180]}
steps: [{type: go forward two meters}]
expect: {moved: false, outcome: failed, replies: [room ahead]}
