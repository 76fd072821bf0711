robot: g1
set: [agent.address=name]
steps: [{say: Turn around.}, {say: "Gina, turn right forty five degrees."}]
expect: {heading_deg: -45, calls: [turn]}
