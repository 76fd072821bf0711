# humanoid.yaml in Vietnamese. Model-written.
skills:
  stand:
    description: Đứng thẳng.
    examples: ["đứng (lên|dậy|thẳng [lên]) [đi]"]
    say: {done: Tôi đang đứng.}
  is_standing: {description: Cho biết tôi có đang đứng không., examples: ["[bạn] [có] (đang|còn) đứng không", "[bạn] [có] bị (ngã|té) không"]}
