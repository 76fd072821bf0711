robot: scout
steps: [{type: go forward 50 meters}]
expect: {moved: false, outcome: refused, replies: [limit is 5 meters]}
