# nav2.yaml in Vietnamese. Model-written.
skills:
  navigate_to: &on_the_way {say: {progress: "còn {{ feedback.distance_remaining | round(1) }} m"}}
  navigate_to_point: *on_the_way
  return_home: *on_the_way
  battery: {say: {done: "Pin còn {{ (result.percentage * 100) | round | int }} phần trăm."}}
  dock:
    description: Vào đế sạc.
    examples: ["đi sạc [pin] [đi]", vào đế sạc]
    say: {start: Tôi vào đế sạc., done: Tôi đã vào đế sạc., failed: "Tôi không vào đế sạc được. {{ reason }}"}
  undock:
    description: Rời đế sạc.
    examples: ["(rời [khỏi]|ra khỏi) (đế|trạm) sạc"]
    say: {start: Tôi rời đế sạc., failed: "Tôi không rời đế sạc được. {{ reason }}"}
