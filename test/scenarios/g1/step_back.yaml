robot: g1
steps: [{type: step back half a meter}]
expect: {position: [2.0, 2.2]}
