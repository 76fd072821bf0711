robot: scout
start: {battery: 0.42}
steps: [{wait_s: 0.6}, {type: how is your battery}]
expect: {replies: [42 percent]}
