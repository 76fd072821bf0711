# lights.yaml in Vietnamese. Model-written.
rules:
  den_phong: "[cái|các] (đèn|điện) [[ở|trong|của] {room}]"
skills:
  set_light:
    description: Bật hoặc tắt đèn.
    args:
      on: {choices: {true: [bật, mở], false: [tắt]}, ask: "Bật hay tắt?"}
      room: &room
        choices: {here: [đây, phòng này], all: [tất cả, hết, toàn bộ, mọi, cả nhà, tất cả các phòng, hết tất cả]}
    patterns: ["{on} <den_phong> [lên] [đi]", "{on} {room} [các] (đèn|điện) [lên] [đi]"]
    examples: ["{on} đèn {room}", "{on} đèn"]
    say:
      start: Tôi {{ 'bật' if on else 'tắt' }} {{ 'tất cả đèn' if room == 'all' else 'đèn ở đây' if room == 'here' else 'đèn ' ~ room | spoken }}.
      done: "{{ 'Tất cả đèn' if room == 'all' else 'Đèn ' ~ room | spoken }} đã {{ 'bật' if on else 'tắt' }}."
  light_state:
    description: Cho biết đèn có bật không.
    args: {room: *room}
    patterns:
      - <den_phong> [có] [đang|còn|đã] (bật|sáng|tắt|mở) (không|chưa|hay tắt)
      - "[những] đèn nào [đang|còn] (bật|sáng) {room=all}"
    examples: ["đèn {room} có đang bật không", đèn nào đang bật]
