# panda.yaml in Vietnamese. Model-written.
alerts: {arm/state: "{{ 'Tôi làm rơi ' ~ result.dropped | spoken ~ ' rồi.' if result.dropped else '' }}"}
skills:
  pick: {say: {failed: "Tôi không nhặt được {{ object | spoken }}. {{ reason }}"}}
  place:
    patterns: ["và {object} <len> {target}"]
    say: {start: "Tôi đặt nó {{ 'vào' if target == 'tray' else 'lên' }} {{ target | spoken }}.", failed: "Tôi không đặt vào đó được. {{ reason }}"}
  shift_hand: {patterns: ["[dịch|di chuyển] [sang|qua] {direction} {distance_m}"]}
  where_is_hand:
    say:
      done: >-
        Tay tôi đang ở x {{ '%.2f' % result.hand_m[0] }}, y {{ '%.2f' % result.hand_m[1] }}, z {{ '%.2f' % result.hand_m[2] }} mét.
  holding: {say: {done: "{{ 'Tôi đang cầm ' ~ result.holding | spoken if result.holding else 'Tay tôi đang trống' }}."}}
  find:
    say:
      done: >-
        {% if object in result.objects %}{% with at = result.whereabouts[result.objects.index(object)] -%}
        Tôi thấy {{ object | spoken }} {{ 'trong tay tôi' if at == 'in my hand' else 'trên ' ~ at.split(' the ', 1)[-1] | spoken }}.
        {%- endwith %}{% else %}Tôi không thấy {{ object | spoken }}.{% endif %}
  list_objects: {say: {done: "{{ 'Tôi thấy ' ~ result.objects | spoken | listing('và') if result.objects else 'Tôi không thấy gì' }}."}}
