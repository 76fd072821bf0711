# scout.yaml in German. Model-written.
places:
  living room: {description: Im Wohnzimmer stehen ein Sofa und meine Ladestation.}
  kitchen: {description: In der Küche gibt es eine Arbeitsplatte und einen Tisch.}
  bedroom: {description: Im Schlafzimmer stehen ein Bett und ein Schrank.}
  office: {description: Im Büro stehen ein Schreibtisch und ein Regal.}
skills:
  navigate_to: &on_the_way {say: {progress: "noch {{ feedback.remaining_m | round(1) }} m"}}
  navigate_to_point: *on_the_way
  return_home: *on_the_way
  light_state:
    say:
      done: >-
        {% if room == 'all' %}{{ 'Licht brennt ' ~ result.lit | spoken('in') | listing('und') if result.lit else 'Alle Lichter sind aus' }}.
        {%- elif room in result.lit or room in result.dark %}Das Licht {{ room | spoken('in') }} ist {{ 'an' if room in result.lit else 'aus' }}.
        {%- else %}Es gibt kein Licht {{ room | spoken('in') }}.{% endif %}
