robot: scout
start: {pose: [8.0, 2.4, 0]}
user: {goal: the robot is to turn on the kitchen light.}
expect: {lights: {kitchen: true}}
