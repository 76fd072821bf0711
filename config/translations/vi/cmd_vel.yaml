# cmd_vel.yaml in Vietnamese. Model-written.
skills:
  move: {say: {progress: "đã đi {{ (done + feedback.travelled_m) | abs | round(2) }} m"}}
  turn: {say: {progress: "đã quay {{ (done + feedback.turned_rad) | degrees | abs | round | int }} độ"}}
  battery: {say: {done: "Pin còn {{ (result.percentage * 100) | round | int }} phần trăm."}}
