# nav2.yaml in Spanish. Model-written.
skills:
  navigate_to: &on_the_way {say: {progress: "faltan {{ feedback.distance_remaining | round(1) }} m"}}
  navigate_to_point: *on_the_way
  return_home: *on_the_way
  battery: {say: {done: "La batería está al {{ (result.percentage * 100) | round | int }} por ciento."}}
  dock:
    description: Acoplarme al cargador.
    examples: [acóplate, ve a (cargarte|cargar|recargarte)]
    say: {start: Me acoplo., done: Estoy acoplado., failed: "No he podido acoplarme. {{ reason }}"}
  undock:
    description: Salir del cargador.
    examples: [desacóplate, sal (del cargador|de la base)]
    say: {start: Me desacoplo., failed: "No he podido desacoplarme. {{ reason }}"}
