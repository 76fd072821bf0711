robot: scout
steps: [{type: don't go to the kitchen}]
expect: {moved: false, calls: []}
