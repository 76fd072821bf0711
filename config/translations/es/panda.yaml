# panda.yaml in Spanish. Model-written.
alerts: {arm/state: "{{ 'Se me ha caído ' ~ result.dropped | spoken('the') ~ '.' if result.dropped else '' }}"}
skills:
  pick: {say: {failed: "No he podido recoger {{ object | spoken('the') }}. {{ reason }}"}}
  place:
    patterns: ["y <el> {object} <sobre> {target}"]
    say: {start: "Lo pongo en {{ target | spoken('the') }}.", failed: "No he podido ponerlo ahí. {{ reason }}"}
  shift_hand: {patterns: ["[muévete] {distance_m} (hacia|a) [la] {direction}", "(sube|subir) {distance_m} {direction=up}", "(baja|bajar) {distance_m} {direction=down}"]}
  where_is_hand:
    say:
      done: >-
        Mi mano está en x {{ '%.2f' % result.hand_m[0] }}, y {{ '%.2f' % result.hand_m[1] }}, z {{ '%.2f' % result.hand_m[2] }} metros.
  holding: {say: {done: "{{ 'Tengo ' ~ result.holding | spoken('the') if result.holding else 'Tengo la mano vacía' }}."}}
  find:
    say:
      done: >-
        {% if object in result.objects %}{% with at = result.whereabouts[result.objects.index(object)] -%}
        Veo {{ object | spoken('the') }} en {{ 'mi mano' if at == 'in my hand' else at.split(' the ', 1)[-1] | spoken('the') }}.
        {%- endwith %}{% else %}No veo {{ object | spoken('the') }}.{% endif %}
  list_objects: {say: {done: "{{ 'Veo ' ~ result.objects | spoken('the') | listing('y') if result.objects else 'No veo nada' }}."}}
