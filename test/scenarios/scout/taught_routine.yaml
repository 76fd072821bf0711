robot: scout
start: {lights: {kitchen: true}}
user: {answers: {shall i remember: "yes"}}
steps: [{type: "when I say bedtime, turn off all the lights"}, {type: bedtime}]
expect: {lights: {kitchen: false}}
