# mobile.yaml in Vietnamese. Model-written.
rules:
  di: đi|chạy|bước|di chuyển
  den: đến|tới|vào [trong]|sang|qua|ra|về|lại|vô
  quay: quay|xoay|rẽ|quẹo
  sang: "[sang|qua|về] [bên|phía]"
  khoang: "[thêm] [khoảng|chừng|tầm]"
  nao: "[vậy|thế|đấy|rồi]"
skills:
  navigate_to:
    description: Đi đến một địa điểm.
    args: {place: {ask: "Đi đâu ạ?"}}
    patterns:
      - "[<di>|quay|trở|(đưa|dẫn) (tôi|mình)] <den> {place} [đi]"
      - <di> (đến|tới|vào)
      - quay lại {place=@came_from}
    examples: ["đi đến {place}"]
    say:
      start: Tôi đi đến {{ place | spoken }}.
      done: Tôi đã đến {{ place | spoken }}.
      failed: Tôi không đến được {{ place | spoken }}. {{ reason }}
  navigate_to_point:
    description: Đi đến một điểm trên bản đồ.
    args: {x: {ask: "x bằng bao nhiêu?"}, y: {ask: "y bằng bao nhiêu?"}}
    patterns: ["[<di>] (đến|tới) (điểm|vị trí|tọa độ|toạ độ) [x] {x} [và] [y] {y}"]
    examples: ["đi đến điểm {x} {y}"]
    say: {start: "Tôi đi đến x {{ said.x }}, y {{ said.y }}.", done: Tôi đến nơi rồi., failed: "Tôi không đến đó được. {{ reason }}"}
  move:
    description: Tiến hoặc lùi.
    args:
      direction:
        choices:
          forward: [về phía trước, thẳng, lên phía trước, ra phía trước, lên trước, tiến]
          backward: [về phía sau, lùi, ra sau, ra phía sau, về sau]
        ask: Tiến hay lùi?
      distance_m: {amounts: {một chút: 0.2, một tí: 0.2, chút: 0.2, một ít: 0.2}, ask: "Bao xa?"}
    patterns:
      - <di> {direction} [<khoang> {distance_m} [nữa]] [đi]
      - <di> <khoang> {distance_m} {direction}
      - <di> [tới|lên] <khoang> {distance_m} [nữa] {direction=forward?}
      - (tiến [lên|tới|thẳng]|nhích (lên|tới)) [[về] phía trước|trước] [<khoang> {distance_m} [nữa]] [đi] {direction=forward}
      - "[đi] lùi [lại|xuống] [(về|ra) [phía] sau] [<khoang> {distance_m} [nữa]] [đi] {direction=backward}"
      - "[<di>] hướng ngược lại {direction=@move_back} {distance_m=@moved_m}"
    examples: ["đi {direction} {distance_m}"]
    say: {start: "Tôi {{ 'tiến' if direction == 'forward' else 'lùi' }} {{ said.distance_m }}."}
  turn:
    description: Xoay tại chỗ.
    args:
      direction:
        choices: {left: [trái, ngược chiều kim đồng hồ], right: [phải, theo chiều kim đồng hồ]}
        ask: Trái hay phải?
      angle_deg: {amounts: {một chút: 15, một tí: 15, chút: 15, nhẹ: 15}, ask: "Bao nhiêu độ?"}
    patterns:
      - <quay> <sang> {direction} [<khoang> {angle_deg}] [đi]
      - <quay> <khoang> {angle_deg} [<sang> {direction}] [đi]
      - (sang|qua) [bên] {direction} {angle_deg}
      - (quay|xoay) (đầu [lại]|(ra|về|đằng) [phía|đằng] sau|ngược lại|người lại) [đi] {direction=around}
      - <quay> 180 độ {direction=around} {angle_deg=180}
      - <quay> 360 độ {direction=around} {angle_deg=360}
      - "[<quay>] hướng ngược lại {direction=@turn_back} {angle_deg=@turned_deg}"
    examples: ["quay sang {direction} {angle_deg}", quay đầu lại]
    say: {start: "Tôi quay {{ '' if direction == 'around' else 'sang ' ~ direction | spoken ~ ' ' }}{{ said.angle_deg }}."}
  return_home:
    description: Trở về trạm.
    patterns: ["[<di>|quay|trở] về (nhà|trạm [sạc]|đế sạc|chỗ sạc|(vị trí|chỗ) ban đầu|điểm xuất phát) [đi]"]
    examples: [về nhà]
    say: {start: Tôi về trạm., done: Tôi đã về trạm., failed: "Tôi không về trạm được. {{ reason }}"}
  where_are_you:
    description: Cho biết tôi đang ở đâu.
    patterns: ["[bạn|chúng ta] [đang] ở (đâu|(phòng|chỗ) nào) <nao>", "vị trí của bạn [là gì|ở đâu]"]
    examples: [bạn đang ở đâu]
    answer: Tôi đang ở {{ here | spoken }}.
  list_places:
    description: Liệt kê các địa điểm tôi biết.
    patterns: ["[bạn] biết những (nơi|chỗ|phòng|địa điểm) nào", "[bạn] [có thể] đi [được] [những] đâu", liệt kê các (phòng|địa điểm)]
    examples: [bạn biết những nơi nào]
    answer: "{% if places %}Tôi biết {{ places | spoken | listing('và') }}.{% else %}Tôi chưa biết địa điểm nào.{% endif %}"
  describe_place:
    description: Mô tả một địa điểm.
    args: {place: {ask: "Địa điểm nào?"}}
    patterns: ["(mô tả|tả|kể về) {place}", "[trong|ở] {place} có [những] gì <nao>"]
    examples: ["mô tả {place}"]
    answer: "{{ places[place].description if place in places and places[place].description else 'Tôi không biết gì thêm.' }}"
  battery:
    description: Cho biết mức pin.
    patterns: ["pin [của bạn] (còn bao nhiêu [phần trăm]|thế nào|sao rồi) <nao>", "còn bao nhiêu [phần trăm] pin <nao>", (kiểm tra|mức) pin]
    examples: [pin còn bao nhiêu]
