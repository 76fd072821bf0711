robot: scout
user: {speaks: true, answers: {where to: The living room.}}
start: {pose: [3.2, 2.2, 180]}
steps: [{type: go to}]
expect: {position: [2.5, 2.2]}
