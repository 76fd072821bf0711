robot: scout
user: {answers: {go ahead: "yes"}}
steps: [{type: in one second turn left}, {wait_s: 1}]
expect: {heading_deg: 90}
