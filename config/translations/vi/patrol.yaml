# patrol.yaml in Vietnamese. Model-written.
rules:
  va_ca: "[và|rồi|với]"
skills:
  patrol:
    description: Tuần tra hai đến bốn địa điểm nhiều lần.
    args:
      first: {ask: "Tuần tra ở đâu ạ?"}
      second: {ask: "Và địa điểm nào nữa?"}
      rounds: {ask: "Mấy lần ạ?", amounts: {một lượt: 1, hai lượt: 2}}
    patterns: ["[đi] tuần tra [giữa|ở|qua] {first} [<va_ca> {second} [<va_ca> {third} [<va_ca> {fourth}]]] [{rounds} [lần|lượt]]"]
    examples: ["tuần tra {first} và {second} {rounds} lần"]
    say:
      start: Tôi tuần tra {{ [first, second, third, fourth] | select | list | spoken | listing('và') }} {{ rounds | int }} lần.
      done: Đã tuần tra xong.
