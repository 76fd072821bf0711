robot: scout
room: {echo: 0.5}
steps:
  - say: Go to the office.
  - {say: Stop!, after_s: 1.2}
expect: {place: living room, moved: true, replies: [standing by]}
