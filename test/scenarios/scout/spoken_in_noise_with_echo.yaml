robot: scout
room: {snr_db: 15, echo: 0.5}
steps: [{say: Move forward two feet.}]
expect: {position: [3.11, 2.2]}
