# panda.yaml in German. Model-written.
alerts: {arm/state: "{{ 'Mir ist ' ~ result.dropped | spoken('the') ~ ' heruntergefallen.' if result.dropped else '' }}"}
skills:
  pick: {say: {failed: "Ich konnte {{ object | spoken('object') }} nicht nehmen. {{ reason }}"}}
  place:
    patterns: ["und <ding> {object} <auf> {target}"]
    say: {start: "Ich lege es auf {{ target | spoken('object') }}.", failed: "Ich konnte es dort nicht ablegen. {{ reason }}"}
  shift_hand: {patterns: ["[fahr|geh] {distance_m} [nach] {direction}", "[nach] {direction} [um] {distance_m}"]}
  where_is_hand:
    say:
      done: >-
        Meine Hand ist bei x {{ '%.2f' % result.hand_m[0] }}, y {{ '%.2f' % result.hand_m[1] }}, z {{ '%.2f' % result.hand_m[2] }} Meter.
  holding: {say: {done: "{{ 'In meiner Hand ist ' ~ result.holding | spoken('the') if result.holding else 'Meine Hand ist leer' }}."}}
  find:
    say:
      done: >-
        {% if object in result.objects %}{% with at = result.whereabouts[result.objects.index(object)] -%}
        {{ 'In meiner Hand' if at == 'in my hand' else 'Auf ' ~ at.split(' the ', 1)[-1] | spoken('dative') }} liegt {{ object | spoken('the') }}.
        {%- endwith %}{% else %}Ich sehe {{ object | spoken('object') }} nicht.{% endif %}
  list_objects: {say: {done: "{{ 'Zu sehen: ' ~ result.objects | spoken('the') | listing('und') if result.objects else 'Ich sehe nichts' }}."}}
