robot: scout
start: {lights: {office: true}}
steps: [{type: is the office light on}, {type: turn it off}]
expect: {lights: {office: false}, replies: [office light is on]}
