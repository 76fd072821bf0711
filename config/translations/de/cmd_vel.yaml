# cmd_vel.yaml in German. Model-written.
skills:
  move: {say: {progress: "bisher {{ (done + feedback.travelled_m) | abs | round(2) }} m"}}
  turn: {say: {progress: "bisher {{ (done + feedback.turned_rad) | degrees | abs | round | int }} Grad"}}
  battery: {say: {done: "Der Akku ist bei {{ (result.percentage * 100) | round | int }} Prozent."}}
