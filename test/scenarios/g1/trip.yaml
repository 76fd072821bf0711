robot: g1
start: {pose: [4.5, 2.2, 0]}
steps: [{type: go to the kitchen}]
expect: {place: kitchen}
