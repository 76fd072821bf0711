robot: panda
steps: [{type: stack the green cube on the red cube}]
expect: {objects: {green cube: on the red cube}}
