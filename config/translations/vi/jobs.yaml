# jobs.yaml in Vietnamese. Model-written.
rules:
  cong_viec: "[công] việc|nhiệm vụ|cảnh báo|lời nhắc"
  bao_toi: báo [cho] (tôi|mình) [biết]
  nhac_toi: nhắc (tôi|mình)
  nguong: "{signal} [của bạn] [còn|xuống|giảm xuống|lên|tăng lên] {relation} {rest}"
  bao_lau: "{repeats} {delay_s} [nữa]|{delay_s} nữa"
  luc_may_gio: "[vào] lúc {hour} [{minute}] [{half}]"
phrases:
  job_words: công việc nhiệm vụ các
  trigger_words: công việc nhiệm vụ các cảnh báo lời nhắc hẹn giờ
skills:
  list_jobs:
    description: Kể các công việc còn dở.
    patterns: ["[bạn] [đang] có [những] <cong_viec> (gì|nào)", "liệt kê [các] <cong_viec>", bạn đang chờ gì]
    examples: [bạn đang làm việc gì]
  cancel_job:
    description: Hủy một công việc hoặc lời nhắc.
    args: {every: {choices: {true: [tất cả, mọi, hết các], false: [cái, việc, công việc, cảnh báo, lời nhắc, hẹn giờ]}}}
    patterns: ["(hủy|huỷ|xóa|xoá) {every} {name} [đi]"]
    examples: ["hủy tất cả công việc {every=true}"]
  on_signal:
    description: Báo tin hoặc làm theo lệnh khi một số đo vượt ngưỡng.
    args:
      relation: {choices: {below: [dưới, thấp hơn, ít hơn], above: [trên, cao hơn, nhiều hơn]}}
      rest: {ask: "Mức nào ạ?"}
    patterns: ["(khi [nào]|nếu) <nguong> [[thì] <bao_toi> {tells=true}]", "<bao_toi> (khi [nào]|nếu) <nguong> {tells=true}"]
  on_delay:
    description: Nhắc việc hoặc làm theo lệnh sau một lúc, hoặc lặp lại.
    args: {repeats: {choices: {true: [mỗi, cứ, cứ mỗi], false: [sau]}}}
    patterns:
      - <bao_lau> {order}
      - (<nhac_toi>|<bao_toi>) <bao_lau> [{message}]
      - <bao_lau> [thì] <nhac_toi> [{message}]
      - <nhac_toi> {message} <bao_lau>
      - hẹn giờ {delay_s}
    examples: ["nhắc tôi sau {delay_s}"]
  on_time:
    description: Nhắc việc hoặc làm theo lệnh vào một giờ nhất định.
    args:
      hour:  # "bảy giờ" is read as a duration, which is no bare number
        amounts: {0 giờ: 0, 1 giờ: 1, 2 giờ: 2, 3 giờ: 3, 4 giờ: 4, 5 giờ: 5, 6 giờ: 6, 7 giờ: 7,
                  8 giờ: 8, 9 giờ: 9, 10 giờ: 10, 11 giờ: 11, 12 giờ: 12, 13 giờ: 13, 14 giờ: 14, 15 giờ: 15,
                  16 giờ: 16, 17 giờ: 17, 18 giờ: 18, 19 giờ: 19, 20 giờ: 20, 21 giờ: 21, 22 giờ: 22, 23 giờ: 23}
      half: {choices: {am: [sáng], pm: [chiều, tối]}}
    patterns: ["<luc_may_gio> {order}", "(<nhac_toi>|<bao_toi>) <luc_may_gio> [{message}]", "<nhac_toi> {message} <luc_may_gio>"]
  when_only:
    description: Hỏi cần làm gì sau thời gian chờ.
    args: {repeats: {choices: {true: [mỗi, cứ, cứ mỗi], false: [sau]}}}
    patterns: [<bao_lau>]
