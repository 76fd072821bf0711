# panda.yaml in French. Model-written.
alerts: {arm/state: "{{ 'Je viens de faire tomber ' ~ result.dropped | spoken('the') ~ '.' if result.dropped else '' }}"}
skills:
  pick: {say: {failed: "Je n'ai pas pu prendre {{ object | spoken('the') }}. {{ reason }}"}}
  place:
    patterns: ["et <le> {object} (sur|dans) <le> {target}"]
    say: {start: "Je le pose sur {{ target | spoken('the') }}.", failed: "Je n'ai pas pu le poser là. {{ reason }}"}
  shift_hand: {patterns: ["[va] {distance_m} [à|vers la] {direction}", "monte (de|d') {distance_m} {direction=up}", "descends (de|d') {distance_m} {direction=down}"]}
  where_is_hand:
    say:
      done: >-
        Ma main est en x {{ '%.2f' % result.hand_m[0] }}, y {{ '%.2f' % result.hand_m[1] }}, z {{ '%.2f' % result.hand_m[2] }} mètres.
  holding: {say: {done: "{{ 'Je tiens ' ~ result.holding | spoken('the') if result.holding else 'Ma main est vide' }}."}}
  find:
    say:
      done: >-
        {% if object in result.objects %}{% with at = result.whereabouts[result.objects.index(object)] -%}
        Je vois {{ object | spoken('the') }} {{ 'dans ma main' if at == 'in my hand' else 'sur ' ~ at.split(' the ', 1)[-1] | spoken('the') }}.
        {%- endwith %}{% else %}Je ne vois pas {{ object | spoken('the') }}.{% endif %}
  list_objects: {say: {done: "{{ 'Je vois ' ~ result.objects | spoken('the') | listing('et') if result.objects else 'Je ne vois rien' }}."}}
