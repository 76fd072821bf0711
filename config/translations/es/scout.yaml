# scout.yaml in Spanish. Model-written.
places:
  living room: {description: En el salón hay un sofá y mi cargador.}
  kitchen: {description: En la cocina hay una encimera y una mesa.}
  bedroom: {description: En el dormitorio hay una cama y un armario.}
  office: {description: En la oficina hay un escritorio y una estantería.}
skills:
  navigate_to: &on_the_way {say: {progress: "faltan {{ feedback.remaining_m | round(1) }} m"}}
  navigate_to_point: *on_the_way
  return_home: *on_the_way
  light_state:
    say:
      done: >-
        {% if room == 'all' %}{{ 'Hay luz en ' ~ result.lit | spoken('the') | listing('y') if result.lit else 'Todas las luces están apagadas' }}.
        {%- elif room in result.lit or room in result.dark %}La luz {{ room | spoken('of') }} está {{ 'encendida' if room in result.lit else 'apagada' }}.
        {%- else %}No hay lámpara en {{ room | spoken('the') }}.{% endif %}
