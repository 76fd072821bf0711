# scout.yaml in French. Model-written.
places:
  living room: {description: "Dans le salon, il y a un canapé et mon chargeur."}
  kitchen: {description: "Dans la cuisine, il y a un plan de travail et une table."}
  bedroom: {description: "Dans la chambre, il y a un lit et une armoire."}
  office: {description: "Dans le bureau, il y a une table de travail et une étagère."}
skills:
  navigate_to: &on_the_way {say: {progress: "encore {{ feedback.remaining_m | round(1) }} m"}}
  navigate_to_point: *on_the_way
  return_home: *on_the_way
  light_state:
    say:
      done: >-
        {% if room == 'all' %}{{ 'La lumière est allumée dans ' ~ result.lit | spoken('the') | listing('et') if result.lit else 'Toutes les lumières sont éteintes' }}.
        {%- elif room in result.lit or room in result.dark %}La lumière {{ room | spoken('of') }} est {{ 'allumée' if room in result.lit else 'éteinte' }}.
        {%- else %}Il n'y a pas de lampe dans {{ room | spoken('the') }}.{% endif %}
