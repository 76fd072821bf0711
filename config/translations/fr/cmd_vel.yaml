# cmd_vel.yaml in French. Model-written.
skills:
  move: {say: {progress: "{{ (done + feedback.travelled_m) | abs | round(2) }} m parcourus"}}
  turn: {say: {progress: "{{ (done + feedback.turned_rad) | degrees | abs | round | int }} degrés parcourus"}}
  battery: {say: {done: "La batterie est à {{ (result.percentage * 100) | round | int }} pour cent."}}
