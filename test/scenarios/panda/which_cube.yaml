robot: panda
user: {answers: {pick up what: the green one}}
steps: [{type: pick it up}]
expect: {holding: green cube}
