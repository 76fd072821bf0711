# team.yaml in Vietnamese. Model-written.
skills:
  delegate:
    description: Ra lệnh cho một robot khác.
    args: {robot: {ask: "Robot nào ạ?"}, order: {ask: "Để làm gì ạ?"}}
    patterns: ["(bảo|nhờ|yêu cầu) {robot} {order}"]
    say: {start: "Tôi nhờ {{ robot | capitalize }}: {{ order }}."}
  hand_over:
    description: Chuyển cuộc trò chuyện cho một chuyên gia, hoặc nhận lại.
    patterns: ["(cho (tôi|mình)|(tôi|mình) muốn) (nói chuyện với|gặp) {specialist}", trả lại cuộc trò chuyện]
