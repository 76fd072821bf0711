robot: panda
steps: [{type: pick up the red cube}]
expect: {holding: red cube}
