robot: scout
steps: [{say: "We had lunch by the river, and the weather was lovely."}]
expect: {moved: false, calls: []}
