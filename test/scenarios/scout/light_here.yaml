robot: scout
start: {pose: [8.0, 2.4, 0]}
steps: [{type: turn on the light}]
expect: {lights: {kitchen: true, living room: false}, moved: false}
