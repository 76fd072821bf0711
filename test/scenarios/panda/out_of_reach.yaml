robot: panda
steps: [{type: move your hand to 1.5 0 0.3}]
expect: {outcome: failed, moved: false, replies: [reach]}
