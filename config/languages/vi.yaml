# Vietnamese: all the words that belong to no skill. Model-written. The keys are those of en.yaml.
# Tone marks always count: "dừng" is "stop", "đừng" is "don't" and "dùng" is "use".
one_letter_words: [x, y, z]
no_also_negates: true
numbers:
  small: {một: 1, mốt: 1, hai: 2, ba: 3, bốn: 4, tư: 4, năm: 5, lăm: 5, nhăm: 5, sáu: 6, bảy: 7, bẩy: 7, tám: 8, chín: 9,
          mười: 10, mười một: 11, mười hai: 12, mười ba: 13, mười bốn: 14, mười lăm: 15, mười sáu: 16, mười bảy: 17,
          mười tám: 18, mười chín: 19, hai mươi: 20, ba mươi: 30, bốn mươi: 40, năm mươi: 50, sáu mươi: 60, bảy mươi: 70,
          tám mươi: 80, chín mươi: 90, hai chục: 20, ba chục: 30, bốn chục: 40, năm chục: 50, sáu chục: 60, bảy chục: 70,
          tám chục: 80, chín chục: 90, hai lăm: 25, ba lăm: 35, bốn lăm: 45, bảy lăm: 75}
  spellings: {rưỡi: 1/2, trăm rưỡi: trăm 50, nghìn rưỡi: nghìn 500, ngàn rưỡi: ngàn 500, không phẩy: 0 phẩy, phẩy không: phẩy 0}
  scales: {trăm: 100, nghìn: 1000, ngàn: 1000}
  fractions: {nửa: 0.5}
  articles: []
  point: [phẩy, chấm]
  minus: [âm]
  plus: [linh, lẻ]
  of: []
  homophones: {}
  decimal_comma: true
  short_hundreds: one hundred eight
  implied_parts: true

units:
  m: [mét, mét, m]
  cm: [xăng ti mét, xăng ti mét, xen ti mét, xentimét, centimet, centimét, phân, cm]
  mm: [mi li mét, mi li mét, milimét, mm]
  km: [ki lô mét, ki lô mét, kilômét, cây số, km]
  in: [inch, inch]
  ft: [foot, feet]
  yd: [yard, yard]
  mi: [dặm, dặm]
  deg: [độ, độ, °]
  rad: [radian, radian]
  rev: [vòng, vòng]
  s: [giây, giây]
  min: [phút, phút]
  h: [giờ, giờ, tiếng]
  percent: [phần trăm, phần trăm, "%"]

angles: {nửa vòng: 180, một vòng: 360, một phần tư vòng: 90}

hesitations: [ờ, ừm, ơ, ạ, ơi, nhé, nha, nhá, hãy]
carrier_words: [bạn, tôi, hãy, đi, nhé, và]
negations: [không, đừng, chớ, chẳng, chưa, khỏi, cấm, ko]
answer_leads: [đến, tới, vào, ở, sang, bên, về, khoảng, cái]
padding: >-
  ok|okay|này|chào|xin|làm ơn|vui lòng|bây giờ|giờ|(ngay|luôn) [đi]|nào|cảm ơn|cám ơn|trước tiên|đầu tiên|robot|rô bốt|từ từ|
  bạn [có thể]|(giúp|giùm|dùm|hộ|cho) (tôi|mình|tớ)|giúp|giùm|được không|với
joint: và|rồi|sau đó|tiếp theo|xong
queue: "[rồi] (sau đó|tiếp theo|xong thì)"
correction: không|nhầm|khoan|xin lỗi|ý tôi là
reason: tôi (muốn|cần|phải|đang)
request: bạn có thể
slips: {}

stop_hint: Đi. {{ words[0] | capitalize }}. Được.
stop_tail: lại|ngay [lập tức]|đi|đó|đây|ở (đó|đây)|hết|tất cả|di chuyển

controls:
  cancel: (khoan [đã]|(đợi|chờ) [đã|chút|một chút|tí]|hủy [lệnh|bỏ]|huỷ [lệnh|bỏ]|thôi|bỏ đi|đứng (yên|im|lại)|đừng (di chuyển|đi nữa|cử động)) [đi]
  again: (làm lại [lần nữa]|[một] lần nữa) [đi]
  help: trợ giúp|[bạn] (có thể làm|làm được|biết làm) [những] gì
  continue: (tiếp tục|đi tiếp|làm tiếp) [đi]
  close: tạm biệt|(vậy|thế) thôi
  repeat: (nói|nhắc) lại [đi]|[bạn] [vừa] nói gì
  louder: "[nói] (to|lớn) (hơn|lên)|tăng âm lượng"
  quieter: "[nói] nhỏ (hơn|lại|thôi)|giảm âm lượng"
  yes: (có|vâng|dạ|ừ|đúng [rồi|vậy]|được|đồng ý) [làm đi]|làm đi
  no: không [phải|đâu|cần]|đừng

answers:
  yes: có|vâng|dạ|ừ|đúng|được|đồng ý|ok|tất nhiên
  no: "[dạ] (không|chưa)|thôi"
  unsure: không (biết|chắc|rõ)|có lẽ|chắc là|hoặc|hay là|gì|tại sao|ai
  name_leads: (tôi|mình) tên [là]|tên [của] (tôi|mình) là|(tôi|mình) là|[cứ] gọi (tôi|mình) là|[xin] chào

hint: "{{ names | join(', ') | capitalize }}. {{ robot_name }}, {{ example }}."

llm:
  condition: \b(nếu|trừ khi|hễ)\b
  claims: \b((tôi|mình) (sẽ|đã|đang|vừa|đi|đến|tới)|đã (bật|tắt|đến|xong|lấy)|xong rồi|ngay đây)\b|^\s*(vâng|được|dạ)\W*$

syntax:
  determiners: [cái, chiếc, các, những]
  prepositions:
    goal: [đến, tới, vào, sang, qua, về]
    at: [ở, trong, trên, tại]
    from: [từ]
    near: [gần, cạnh, bên cạnh]
    only_describes: [dưới, giữa]
  particles: []
  harmless: [khoảng, chừng, tầm, thêm, nữa]
  blockers: [nếu, khi, lúc, lát, mai, hôm, vì, nhưng, hoặc, hay, trừ, là, đã, đang, sẽ]
  name_endings: []
  pronouns: {thing: [nó], person: [họ], place: [đó, đấy]}
  verbs:
    - [đi, chạy]
    - [quay, xoay, rẽ, quẹo]
    - [lấy, nhặt, cầm, gắp]
    - [đặt, để]
    - [mang, đem]
    - [nâng, giơ]

replies:
  done: Xong rồi.
  failed: Việc đó không thành công.
  doing: Vâng.
  then: "{{ first }}, rồi {{ second }}"
  halted: Tôi đang chờ lệnh.
  cancelled: Đã hủy.
  still_moving: Tôi vẫn đang di chuyển. Hãy nhấn nút khẩn cấp.
  not_understood: Xin lỗi, tôi không hiểu.
  too_long: Câu đó dài quá. Hãy nói từng phần.
  too_many_steps: Nhiều việc quá. Tôi làm được {{ most }} bước một lúc.
  ambiguous: Câu đó có hai cách hiểu. Hãy nói từng bước một.
  doubtful: "Có phải bạn nói: {{ text.rstrip('.!? ') }}?"
  confirm: "{{ plan }} Bạn có đồng ý không?"
  nothing_to_do_again: Tôi chưa làm gì cả.
  help: "Tôi có thể {{ skills[:12] | listing('và') }}.{% if skills | length > 12 %} Và {{ skills | length - 12 }} việc khác.{% endif %}"
  vetoed: Tôi không được phép làm việc đó.
  cannot: Tôi không làm được việc đó.
  gave_up: Tôi không tìm ra cách.
  queued: "Sau đó: {{ plan }}"
  declined: Vâng, tôi sẽ không làm.
  missing: Tôi còn thiếu thông tin {{ name | spoken }}.
  unknown_value: Tôi không biết "{{ value }}".{% if valid %} Tôi biết {{ valid | spoken | listing('và') }}.{% endif %}
  unknown_skill: Tôi không có kỹ năng nào tên là {{ name }}.
  unknown_argument: "{{ skill }} không nhận {{ name }}."
  not_whole: Đó phải là số nguyên.
  no_home: "Tôi không biết nhà ở đâu. Hãy đưa tôi đến đó và nói: nhớ chỗ này là home."
  ask_again: Xin lỗi, tôi chưa nghe rõ.
  too_many_requests: Quá nhiều yêu cầu. Giới hạn là {{ most }} mỗi giây.
  no_memory: Bộ nhớ của tôi đang tắt.
  memory_failed: Tôi không sửa được các địa điểm đã lưu. Chi tiết có trong nhật ký.
  place_exists: Tôi đã biết {{ name | spoken }} rồi.
  place_is_fixed: Tôi không thể quên {{ name | spoken }}, vì nó nằm trong hồ sơ của tôi.
  bad_name: Tôi không thể lấy đó làm tên.
  too_many_places: Tôi nhớ được tối đa {{ most }} địa điểm.
  place_saved: >-
    Từ giờ chỗ này là {{ name }}.{% if is_drifting %} Tôi không có bản đồ, nên điều đó chỉ đúng đến khi bộ đo hành trình khởi động lại.{% endif %}
  place_forgotten: Tôi đã quên {{ name | spoken }}.
  not_a_number: "{{ name }} phải là một số."
  too_much: "{{ said }} là quá nhiều. Giới hạn của tôi là {{ limit }}."
  too_little: "{{ said }} là quá ít. Mức tối thiểu là {{ limit }}."
  unbound: Robot này chưa được cài đặt cho việc đó.
  no_server: Không có gì trả lời ở {{ name }}.
  busy: Một chương trình khác đang điều khiển tôi và không chịu nhường.
  rejected: Robot đã từ chối việc đó.
  timed_out: Việc đó lâu quá nên tôi đã bỏ.
  interrupted: Có thứ khác đã hủy việc đó.
  bad_binding: Hồ sơ của tôi có lỗi ở việc đó. Chi tiết có trong nhật ký.
  lost: Tôi không biết mình đang ở phòng nào.
  no_guard: Tôi không thể di chuyển, vì bộ giám sát không chạy.
  deaf: Tôi không nghe được bạn, nên sẽ không di chuyển theo lệnh nói.
  nothing_to_continue: Không có gì để tiếp tục.
  cannot_continue: Tôi không thể làm tiếp giữa chừng. Hãy ra lệnh lại.
  nothing_to_repeat: Tôi chưa nói gì cả.
  volume_changed: Như vậy được chưa?
  volume_at_limit: Âm lượng đã tới giới hạn.
  closed: Tạm biệt.
