# scout.yaml in Vietnamese. Model-written.
places:
  living room: {description: Phòng khách có ghế sô pha và trạm sạc của tôi.}
  kitchen: {description: Nhà bếp có quầy bếp và một cái bàn.}
  bedroom: {description: Phòng ngủ có giường và tủ quần áo.}
  office: {description: Phòng làm việc có bàn và kệ sách.}
skills:
  navigate_to: &on_the_way {say: {progress: "còn {{ feedback.remaining_m | round(1) }} m"}}
  navigate_to_point: *on_the_way
  return_home: *on_the_way
  light_state:
    say:
      done: >-
        {% if room == 'all' %}{{ 'Đèn đang bật ở ' ~ result.lit | spoken | listing('và') if result.lit else 'Tất cả đèn đều tắt' }}.
        {%- elif room in result.lit or room in result.dark %}Đèn {{ room | spoken }} đang {{ 'bật' if room in result.lit else 'tắt' }}.
        {%- else %}Ở {{ room | spoken }} không có đèn.{% endif %}
