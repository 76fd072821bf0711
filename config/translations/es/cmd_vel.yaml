# cmd_vel.yaml in Spanish. Model-written.
skills:
  move: {say: {progress: "{{ (done + feedback.travelled_m) | abs | round(2) }} m hasta ahora"}}
  turn: {say: {progress: "{{ (done + feedback.turned_rad) | degrees | abs | round | int }} grados hasta ahora"}}
  battery: {say: {done: "La batería está al {{ (result.percentage * 100) | round | int }} por ciento."}}
