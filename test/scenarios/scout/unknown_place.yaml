robot: scout
steps: [{type: go to the garage}]
expect: {moved: false, replies: [garage]}
