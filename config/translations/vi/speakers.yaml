# speakers.yaml in Vietnamese. Model-written.
skills:
  enrol_voice:
    description: Học giọng nói của bạn theo một tên.
    args: {name: {ask: "Bạn tên là gì?"}}
    patterns: ["(ghi nhớ|nhớ|học|lưu) giọng [nói] [của] tôi [(là|với tên) {name}]"]
    examples: ["nhớ giọng của tôi là {name}"]
    say: {done: "Tôi đã nhớ giọng của bạn, {{ name }}.", failed: "{{ reason }}"}
  forget_voice:
    description: Quên giọng nói của một người.
    args: {name: {ask: "Giọng của ai?"}}
    patterns: ["(quên|xóa) giọng [nói] của {name}"]
    examples: ["quên giọng của {name}"]
    say: {start: "Tôi sẽ quên giọng của {{ name }}.", done: "Tôi đã quên rồi.", failed: "{{ reason }}"}
