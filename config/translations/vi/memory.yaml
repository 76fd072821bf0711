# memory.yaml in Vietnamese. Model-written.
phrases:
  no_fact: (chỗ|nơi) này|\S+
  other_owners: bạn
  whereabouts: >-
    (?:tôi|mình)\s(?:đã\s)?(?:để|cất)\s(?P<subject>.+?)(?:\scủa\s(?:tôi|mình))?\s(?:ở\strong|ở|trong)\s(?P<place>.+)
    (?P<subject>.+?)(?:\scủa\s(?:tôi|mình))?\s(?:đang\s)?(?:nằm\s|để\s)?(?:ở\strong|ở|trong)\s(?P<place>.+)
  preference: (tôi|mình) (rất |không )?(thích|ghét|yêu)
  pronouns: tôi=bạn, tớ=bạn, của mình=của bạn, chúng tôi=các bạn, bạn tôi=bạn của bạn, của bạn=của tôi
rules:
  cua_toi: của (tôi|mình)
  o_dau: "[đang] ở đâu [không|vậy|nhỉ|rồi]"
skills:
  remember_fact:
    description: Ghi nhớ một điều.
    args: {text: {ask: "Nhớ điều gì ạ?"}}
    patterns: ["[ghi] nhớ (là|rằng) {text}", "ghi nhớ {text}"]
    examples: ["nhớ là {text}"]
  recall:  # a pattern cannot begin with free words, so each has a lead
    description: Nói lại điều tôi đã ghi nhớ.
    patterns:
      - (tôi|mình) [đã] (để|cất) {subject} [<cua_toi>] <o_dau>
      - ([bạn] có (nhớ|biết)|cho (tôi|mình) (biết|hỏi)|cái|chiếc) {subject} <cua_toi> (<o_dau>|là gì [không])
      - "[bạn] nhớ gì về {subject} [<cua_toi>]"
    examples: ["tôi để {subject} ở đâu"]
  forget_fact:
    description: Quên một điều đã ghi nhớ.
    patterns: ["quên (điều|chuyện) (tôi|mình) vừa nói [đi]", "quên [chuyện] {subject} <cua_toi> [đi]"]
    examples: ["quên (điều|chuyện) đó [đi]"]
  go_to_remembered:
    description: Đi đến chỗ để một món đồ.
    args: {subject: {ask: "Đến chỗ nào ạ?"}}
    patterns: ["(đi|(đưa|dẫn) (tôi|mình)) (đến|tới) chỗ ([để] {subject} <cua_toi>|[tôi|mình] để {subject})"]
    examples: ["đi đến chỗ {subject} của tôi"]
  recount:
    description: Kể lại việc tôi đã làm hôm nay.
    examples: ["hôm nay bạn [đã] làm [những] gì", hôm nay có chuyện gì]
