robot: scout
start: {pose: [7.4, 2.4, 0]}
steps: [{type: remember that my keys are in the kitchen}, {type: go to my keys}]
expect: {position: [8.0, 2.4]}
