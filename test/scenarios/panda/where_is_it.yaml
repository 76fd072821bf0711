robot: panda
start: {objects: {red cube: [0.47, 0.3, 0.02]}}
steps: [{type: where is the red cube}]
expect: {replies: [in the tray], moved: false}
