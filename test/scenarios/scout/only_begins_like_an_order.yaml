robot: scout
steps: [{say: Go to the kitchen is what my mother always said.}]
expect: {moved: false, calls: []}
