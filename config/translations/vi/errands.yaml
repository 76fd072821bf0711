# errands.yaml in Vietnamese. Model-written.
skills:
  bring:
    description: Mang một vật đến.
    args: {object: {ask: "Mang gì ạ?"}, destination: {choices: {me: [tôi, mình, đây]}}}
    patterns:
      - (mang|đem|lấy|đưa) cho {destination} [cái] {object} [(từ|ở|trong|trên) {source}]
      - (mang|đem|đưa) [cái] {object} [(từ|ở) {source}] (đến|tới|vào|cho|lại|đến cho) {destination}
    examples: ["mang {object} cho {destination}"]
    say:
      start: >-
        Tôi mang {{ object | spoken }}{{ ' từ ' ~ source | spoken if source else '' }}
        {{ 'cho bạn' if destination == 'me' else 'đến ' ~ destination | spoken }}.
  find:
    description: Đi tìm một vật hoặc một người.
    args: {object: {ask: "Tìm gì ạ?"}}
    patterns: ["[đi] (tìm|kiếm) [cái] {object} [(ở|trong) {place}]"]
    examples: ["tìm {object}"]
    say: {start: "Tôi đi tìm {{ object | spoken }}."}
  follow:
    description: Đi theo một người.
    args: {person: {choices: {me: [tôi, mình, chúng tôi]}, ask: "Đi theo ai ạ?"}}
    examples: ["[đi] theo {person}", "đi cùng {person}"]
    say: {start: "Tôi đi theo {{ 'bạn' if person == 'me' else person | spoken }}."}
