robot: panda
steps: [{type: put the blue block in the tray}]
expect: {objects: {blue cube: in the tray}, holding: "", calls: [pick, place]}
