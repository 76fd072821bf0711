# arm.yaml in Vietnamese. Model-written.
rules:
  tay: "[cánh|bàn] tay [kẹp]"
  len: (lên|vào|trên|trong|xuống) [trên|trong] [cái]
skills:
  pick:
    description: Nhặt một vật.
    args: {object: {ask: "Nhặt gì ạ?"}}
    patterns: ["(nhặt|lấy|cầm|gắp|nhấc|nắm) [lấy|(cho|giúp|giùm) (tôi|mình)] [cái] {object} [lên] [đi]"]
    examples: ["nhặt {object} lên"]
    say: {start: "Tôi nhặt {{ object | spoken }}.", done: "Tôi đã cầm {{ object | spoken }}."}
  place:
    description: Đặt một vật xuống.
    args: {target: {ask: "Đặt ở đâu ạ?"}}
    patterns: ["(đặt|để|bỏ|xếp|cho|chồng) [[cái] {object}|nó] <len> {target} [đi]"]
    examples: ["đặt {object} lên {target}"]
    say: {start: "Tôi đặt nó lên {{ target | spoken }}."}
  release:
    description: Thả vật đang cầm.
    examples: ["(thả|buông) [nó|tay] ra [đi]", "(đặt|thả) [nó] xuống [đi]", "mở tay [ra]"]
    say: {start: Tôi thả ra.}
  hover:
    description: Đưa tay lên phía trên một vật.
    args: {object: {ask: "Phía trên vật nào?"}}
    examples: ["(đưa|giữ|di chuyển) tay [lên|đến|ở] phía trên {object}"]
    say: {start: "Tôi đưa tay lên phía trên {{ object | spoken }}."}
  move_hand:
    description: Đưa tay đến một điểm.
    examples: ["(đưa|di chuyển) tay (đến|tới) [điểm] [x] {x} [y] {y} [z] {z}"]
    say: {start: "Tôi đưa tay đến x {{ said.x }}, y {{ said.y }}, z {{ said.z }}."}
  shift_hand:
    description: Dịch tay một đoạn.
    args:
      direction:
        choices: {up: [lên, lên trên, lên cao], down: [xuống, xuống dưới], left: [trái], right: [phải],
                  forward: [về phía trước, ra trước, ra phía trước], backward: [về phía sau, ra sau, lùi lại]}
        ask: Về hướng nào?
      distance_m: {amounts: {một chút: 0.02, một tí: 0.02}, ask: "Bao xa?"}
    patterns:
      - (đưa|dịch|di chuyển) <tay> [(sang|qua) [bên]] {direction} [{distance_m}] [đi]
      - (nâng|giơ|nhấc) <tay> [lên] [{distance_m}] [đi] {direction=up}
      - hạ <tay> [xuống] [{distance_m}] [đi] {direction=down}
    examples: ["đưa tay {direction} {distance_m}"]
    say: {start: "Tôi đưa tay {{ 'sang ' if direction in ('left', 'right') else '' }}{{ direction | spoken }} {{ said.distance_m }}."}
  return_home:
    description: Đưa tay về tư thế nghỉ.
    examples: ["[trở|quay] về (nhà|(tư thế|vị trí) (nghỉ|ban đầu)) [đi]"]
    say: {start: Tôi về tư thế nghỉ.}
  where_is_hand: {description: Cho biết tay đang ở đâu., examples: ["tay [của] bạn [đang] ở đâu"]}
  holding: {description: Cho biết tôi đang cầm gì., examples: ["[bạn] đang (cầm|giữ) [cái] gì [vậy|thế]", "(trong|trên) tay [bạn] [đang] có gì"]}
  find:
    description: Cho biết một vật ở đâu.
    args: {object: {ask: "Tìm gì ạ?"}}
    examples: ["{object} [đang] ở đâu [vậy]", "tìm {object}", "có thấy {object} không"]
  list_objects: {description: Liệt kê những gì tôi thấy., examples: ["[bạn] [nhìn] thấy [những] gì", có những vật (gì|nào)]}
