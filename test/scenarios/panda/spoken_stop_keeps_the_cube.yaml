robot: panda
steps:
  - type: pick up the red cube
  - type: put it in the tray
  - {say: Stop!, after_s: 0.3}
expect: {holding: red cube, replies: [standing by]}
