# speakers.yaml in Vietnamese. Model-written.
rules:
  nho_giong: ([ghi] nhớ|học|lưu) giọng [nói] [của] (tôi|mình)
  toi_ten: (tôi|mình) (tên [là]|là)|tên (tôi|mình) là
skills:
  enrol_voice:
    description: Ghi nhớ giọng của bạn với một cái tên.
    args: {name: {ask: "Bạn tên là gì?"}}
    patterns: ["<nho_giong> [(là|với tên|<toi_ten>) {name}]", "<toi_ten> {name} <nho_giong>"]
    examples: ["nhớ giọng của tôi là {name}"]
    say: {done: "Tôi đã biết giọng của bạn, {{ name }}.", failed: "{{ reason }}"}
  forget_voice:
    description: Quên giọng của một người.
    args: {name: {ask: "Giọng của ai ạ?"}}
    examples: ["(quên|xóa|xoá) giọng [nói] của {name} [đi]"]
    say: {start: "Tôi sẽ quên giọng của {{ name }}.", done: Tôi đã quên rồi., failed: "{{ reason }}"}
