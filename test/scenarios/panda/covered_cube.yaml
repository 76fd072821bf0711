robot: panda
start: {objects: {red cube: [0.5, -0.15, 0.02], blue cube: [0.5, -0.15, 0.06]}}
steps: [{type: pick up the red cube}]
expect: {outcome: failed, moved: false, replies: [blue cube]}
