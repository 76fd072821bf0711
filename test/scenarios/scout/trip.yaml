robot: scout
start: {pose: [4.5, 2.2, 0]}
steps: [{type: go to the kitchen}]
expect: {place: kitchen, position: [8.0, 2.4]}
