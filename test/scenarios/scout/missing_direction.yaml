robot: scout
user: {answers: {left or right: right}}
steps: [{type: turn 45 degrees}]
expect: {heading_deg: -45}
