robot: scout
steps: [{type: move forward two feet}]
expect: {position: [3.11, 2.2]}
