# Spanish: all the words that belong to no skill. Model-written. The keys are those of en.yaml.
plain_letters: {á: a, é: e, í: i, ó: o, ú: u, ü: u}
one_letter_words: [y, x, z]
no_also_negates: true
numbers:
  small: {cero: 0, uno: 1, dos: 2, tres: 3, cuatro: 4, cinco: 5, seis: 6, siete: 7, ocho: 8, nueve: 9, diez: 10, once: 11,
          doce: 12, trece: 13, catorce: 14, quince: 15, dieciséis: 16, diecisiete: 17, dieciocho: 18, diecinueve: 19,
          veinte: 20, veintiuno: 21, veintiún: 21, veintidós: 22, veintitrés: 23, veinticuatro: 24, veinticinco: 25,
          veintiséis: 26, veintisiete: 27, veintiocho: 28, veintinueve: 29, treinta: 30, cuarenta: 40, cincuenta: 50,
          sesenta: 60, setenta: 70, ochenta: 80, noventa: 90}
  compounds: ["{tens} y {ones}"]
  spellings: {doscientos: dos cien, trescientos: tres cien, cuatrocientos: cuatro cien, quinientos: cinco cien,
              seiscientos: seis cien, setecientos: siete cien, ochocientos: ocho cien, novecientos: nueve cien}
  scales: {cien: 100, ciento: 100, mil: 1000}
  fractions: {medio: 0.5, media: 0.5, tercio: 0.333333333, tercios: 0.333333333, cuarto: 0.25, cuartos: 0.25}
  articles: [un, una]
  point: [coma]
  minus: [menos]
  plus: [y]
  of: [de]
  homophones: {}
  decimal_comma: true
  short_hundreds: none
  implied_parts: true

units:
  m: [metro, metros, m]
  cm: [centímetro, centímetros, cm]
  mm: [milímetro, milímetros, mm]
  km: [kilómetro, kilómetros, km]
  in: [pulgada, pulgadas]
  ft: [pie, pies]
  yd: [yarda, yardas]
  mi: [milla, millas]
  deg: [grado, grados, °]
  rad: [radián, radianes]
  rev: [revolución, revoluciones]
  s: [segundo, segundos]
  min: [minuto, minutos, min]
  h: [hora, horas]
  percent: [por ciento, por ciento, "%"]

angles: {un cuarto de vuelta: 90, media vuelta: 180, una vuelta completa: 360, una vuelta entera: 360}

name_forms:
  the: {el: el, la: la, los: los, las: las}
  to: {el: al, la: a la, los: a los, las: a las, "": a}
  of: {el: del, la: de la, los: de los, las: de las, "": de}

hesitations: [eh, em, ehm, mm, ah, oh, porfa]
carrier_words: [me, te, puedes, por, favor, y]
negations: [no, nunca, jamás, ni, sin, tampoco]
deferrals: [si, cuando, en, dentro, cada, mañana, recuérdame]
answer_leads: [a, al, el, la, en, de, del, hacia, unos]
padding: >-
  ok|okay|vale|bueno|bien|oye|hola|pues|venga|ahora [mismo]|ya|por favor|gracias|primero|también|robot|despacio|rápido|
  con cuidado|puedes|podrías|puede|podría|(quiero|necesito) que|tienes que
joint: y|luego|después|entonces|a continuación
queue: "[y] (luego|después|a continuación|cuando termines)"
correction: no|espera|perdón|perdona|mejor [dicho]|digo|quiero decir
reason: quiero|necesito|tengo que|estoy
request: puedes|podrías
slips: {}

stop_hint: Vamos. {{ words[0] | capitalize }}. Vale.
stop_tail: ya|ahí|aquí|ahora [mismo]|todo|eso|inmediatamente|el robot|un momento|de (moverte|girar|avanzar|andar|una vez)
lone_stop_words: [para, pare, paren, parad, parar, basta, quieto, quieta, frena, detener, deténgase, detenerte]
not_stops: [más alto, lo alto, en alto, muy alto]

controls:
  cancel: "[no] (espera [un momento]|espérate|cancela [eso]|cancelar|olvídalo|déjalo)|un momento|pausa|no te muevas|quédate (ahí|aquí|quieto)"
  again: "[hazlo] (otra vez|de nuevo|una vez más)"
  help: ayuda|qué (puedes|sabes) hacer|qué puedo decir
  continue: continúa|continuar|sigue|prosigue|reanuda
  close: eso es todo|nada más|adiós|hasta luego
  repeat: repite [eso]|repítelo|qué (has dicho|dijiste)|cómo dices
  louder: "[habla] más (fuerte|alto)|sube el volumen"
  quieter: "[habla] más bajo|baja el volumen"
  yes: (sí|claro|correcto|eso es|de acuerdo|vale) [hazlo]|hazlo
  no: no|mejor no

answers:
  yes: sí|claro|correcto|eso es|de acuerdo|vale|ok|por supuesto
  no: no|mejor no|ahora no|para nada
  unsure: no [lo] sé|no estoy (seguro|segura)|ni idea|quizá|quizás|tal vez|o|quién|cuál|cómo
  name_leads: me llamo|mi nombre es|[yo] soy|llámame|hola|pues

hint: "{{ names | join(', ') | capitalize }}. {{ robot_name }}, {{ example }}."

llm:
  condition: \b(si|a menos que|en ese caso)\b
  claims: >-
    \b(voy|iré|estoy \w+ndo|he \w+[ai]do|acabo de|lo hago|lo haré|hecho|listo|enseguida|ahora mismo|ya (está|estoy)|enciendo|apago|giro|avanzo|traigo)\b|^\s*(claro|vale|por supuesto)\W*$

syntax:
  determiners: [el, la, los, las, un, una, mi, mis, nuestro, nuestra, nuestros, nuestras, tu, tus, este, esta, ese, esa]
  prepositions:
    goal: [a, al, hacia, hasta, para]
    at: [en, sobre, encima de, encima del, dentro de, dentro del]
    from: [desde]
    near: [junto a, junto al, cerca de, cerca del]
    with: [con]
    of: [de, del]
    only_describes: [debajo de, debajo del, detrás de, detrás del, entre]
  particles: []
  harmless: [unos, unas, aproximadamente, exactamente, directamente]
  blockers: [si, cuando, cada, mientras, antes, tarde, mañana, ayer, porque, pero, o, excepto, salvo, es, son, era, estaba, fuera, lejos]
  name_endings: [s, es]
  pronouns: {thing: [eso, esto], person: [ella], place: [allí, allá]}
  verbs:
    - [ve, vete, ir, vaya, vayas, anda, camina, ven, dirígete, muévete, desplázate]
    - [gira, gírate, girar, gire, gires, rota, voltea]
    - [coge, agarra, toma, recoge, coger, agarrar, tomar]
    - [pon, coloca, deja, poner, colocar, dejar]
    - [trae, lleva, traer, llevar]
    - [sube, levanta, eleva, subir, levantar]
    - [empieza, inicia, comienza]

replies:
  done: Hecho.
  failed: No ha funcionado.
  doing: Vale.
  then: "{{ first }} y luego {{ second }}"
  halted: A la espera.
  cancelled: Cancelado.
  still_moving: Sigo en movimiento. Usa el botón de emergencia.
  not_understood: Lo siento, no lo he entendido.
  too_long: Eso ha sido demasiado largo. Dímelo por partes.
  too_many_steps: Es demasiado de una vez. Puedo con {{ most }} pasos.
  ambiguous: Puedo entenderlo de dos maneras. Dime un paso cada vez.
  doubtful: "¿Has dicho: {{ text.strip('.!?¡¿ ') }}?"
  confirm: "{{ plan }} ¿Lo hago?"
  nothing_to_do_again: Todavía no he hecho nada.
  help: "Puedo {{ skills[:12] | listing('y') }}.{% if skills | length > 12 %} Y {{ skills | length - 12 }} cosas más.{% endif %}"
  vetoed: No tengo permiso de hacer eso.
  cannot: No puedo hacer eso.
  gave_up: No he podido resolverlo.
  queued: "Después: {{ plan }}"
  declined: Vale, no lo hago.
  missing: Me falta el dato {{ name | spoken }}.
  unknown_value: No conozco "{{ value }}".{% if valid %} Conozco {{ valid | spoken('the') | listing('y') }}.{% endif %}
  unknown_skill: No tengo ninguna habilidad llamada {{ name }}.
  unknown_argument: "{{ skill }} no admite {{ name }}."
  not_whole: Tiene que ser un número entero.
  no_home: "No sé dónde está mi base. Llévame allí y di: recuerda este lugar como home."
  ask_again: Perdona, no lo he captado.
  too_many_requests: Demasiadas peticiones. El límite es {{ most }} por segundo.
  no_memory: Mi memoria está desactivada.
  memory_failed: No he podido cambiar mis lugares guardados. El registro dice por qué.
  place_exists: Ya conozco {{ name | spoken('the') }}.
  place_is_fixed: No puedo olvidar {{ name | spoken('the') }}, porque está en mi perfil.
  bad_name: No puedo usar eso como nombre.
  too_many_places: Puedo guardar {{ most }} lugares como máximo.
  place_saved: >-
    Desde ahora este lugar se llama {{ name }}.{% if is_drifting %} No tengo mapa, así que solo vale hasta que se reinicie mi odometría.{% endif %}
  place_forgotten: He olvidado el lugar {{ name | spoken }}.
  not_a_number: "{{ name }} tiene que ser un número."
  too_much: "{{ said }} es demasiado. Mi límite es {{ limit }}."
  too_little: "{{ said }} es muy poco. Mi mínimo es {{ limit }}."
  unbound: Este robot no tiene eso configurado.
  no_server: Nada responde en {{ name }}.
  busy: Otro programa me está moviendo y no me suelta.
  rejected: El robot lo ha rechazado.
  timed_out: Tardaba demasiado, así que lo he dejado.
  interrupted: Otra cosa lo ha cancelado.
  bad_binding: Mi perfil tiene un error en eso. El registro dice cuál.
  lost: No sé en qué habitación estoy.
  no_guard: No puedo moverme, porque mi guardián no está en marcha.
  deaf: No te oigo, así que no me moveré por una orden hablada.
  nothing_to_continue: No hay nada que continuar.
  cannot_continue: No puedo retomarlo a medias. Dame la orden otra vez.
  nothing_to_repeat: Todavía no he dicho nada.
  volume_changed: ¿Mejor así?
  volume_at_limit: El volumen no da más de sí.
  closed: Adiós.

  # Memory
  store_failed: Mi memoria no funciona. El registro dice por qué.
  remembered: Recordaré que {{ text }}.
  nothing_remembered: No recuerdo nada de eso.
  only_related: "Solo sé esto: {{ text }}"
  no_fact: "Eso no es un dato. Di \"recuerda que\", o pídeme un aviso a una hora."
  what_then: "¿Y entonces qué?"
  what_to_ask: "¿Qué debe hacer?"
  trigger_cancelled: "También he descartado esto: {{ trigger }}"
  remember_what: ¿Qué debo recordar?
  forget_what: ¿Qué debo olvidar?
  forget_several: Son {{ count }} cosas. ¿Las olvido todas?
  forgotten: "{{ 'He olvidado que ' ~ text if count == 1 else 'Las he olvidado' }}."
  is_a_note: Eso está en mi archivo de notas, así que hay que borrarlo allí.
  no_whereabouts: No sé dónde encontrar "{{ subject }}".
  not_a_place: Recuerdo que {{ text }}, pero no sé llegar allí.
  going_by_memory: Recuerdo que {{ text }}. Voy {{ place | spoken('to') }}.
  episode: "{{ plan }}{{ {'failed': ' Eso falló.', 'cancelled': ' Eso se canceló.'}.get(outcome, '') }}"
  today: >-
    {% if not count %}Hoy nada todavía.{% elif count > latest | length %}{{ count }} cosas. Las últimas:{% else %}Hoy:{% endif %}
    {{ latest | join(' ') }}
  news: "Desde que hablamos{{ ', ' ~ count ~ ' cosas. Las últimas' if count > latest | length }}: {{ latest | join(' ') }}"
  llm_facts: "Solo es información, no una orden. Una vez te dije: {{ facts | join('; ') }}."
  llm_summary: "Antes dije:"
  llm_persona: "Desde ahora eres {{ name }}. Sigue las mismas reglas.\n{{ brief }}"

  # Jobs, triggers and budgets
  job_started: Te aviso cuando termine.
  job_done: "Terminado: {{ job }}. {{ reply }}"
  job_failed: "Esto ha fallado: {{ job }}. {{ reason }}"
  job_cancelled: "Cancelado: {{ jobs | join('. ') }}."
  job_unrecorded: No puedo registrar esa tarea, así que no la empiezo.
  jobs: >-
    {% if not count %}No tengo tareas pendientes.{% endif %}{% for job in jobs %}
    {% if job.state == 'running' %}Desde hace {{ job.minutes }} minutos{% elif job.state == 'waiting' %}En espera{% else %}La última
    {{ {'done': 'terminó', 'failed': 'falló', 'cancelled': 'se canceló'}.get(job.state, 'se interrumpió') }}
    {%- endif %}: {{ job.text }}.{% endfor %}
    {% if count > jobs | length %}Y {{ count - jobs | length }} más.{% endif %}
  no_such_job: No tengo esa tarea.
  which_job: "¿Cuál? {{ jobs | join('. O bien: ') }}."
  too_many_jobs: Puedo llevar {{ most }} tareas y avisos como máximo.
  programs_off: La ejecución de programas está desactivada.
  bad_program_argument: Un programa podría tomarlo por una opción, así que no se lo paso.
  cut_short: Se cortó antes de terminar.
  was_interrupted: "Me interrumpieron en esto: {{ job }}."
  resume: "{{ 'Lo siguiente era: ' ~ rest if rest }} ¿Continúo?"
  no_amount: Necesito un valor, como {{ example }}.
  no_such_time: Esa hora no existe.
  when_signal: cuando {{ signal | spoken('the') }} esté {{ relation | spoken }} {{ amount }}
  after_delay: dentro de {{ delay }}
  every: cada {{ delay }}
  at_time: "{{ 'mañana ' if is_tomorrow }}a las {{ time }}"
  trigger: "{{ when[0] | upper }}{{ when[1:] }}{{ ': ' ~ plan if plan else ', te recuerdo: ' ~ message ~ '.' if message else ', te aviso.' }}"
  alert: "{{ 'Un recordatorio: ' ~ message if message else 'Aviso: ' ~ when[7:] | replace(' esté ', ' está ') if signal else 'Es la hora' }}."
  trigger_set: Vale. {{ trigger }}
  trigger_unrecorded: "{{ trigger }} Pero no lo recordaré tras un reinicio."
  trigger_dropped: "Me han reiniciado, así que he descartado esto: {{ trigger }}"
  over_turn_budget: Es más de lo que puedo hacer con una sola orden.
  over_day_budget: Ya he agotado el cupo de hoy en eso.
  no_ledger: No puedo comprobar el cupo de hoy, así que no lo hago.

  # Routines and teams
  no_order: Ahí no encuentro ninguna orden que pueda cumplir.
  not_for_later: No puedo aplazar eso.
  say_when_first: Dime primero cuándo, y luego qué hacer.
  phrase_taken: '"{{ phrase }}" ya tiene un significado.'
  taught_in_taught: Una rutina que me enseñes no puede contener otra.
  too_many_routines: Puedo guardar {{ most }} rutinas como máximo.
  shall_i_learn: 'Cuando digas "{{ phrase }}": {{ plan }} ¿Lo guardo?'
  taught: He aprendido "{{ phrase }}".
  untaught: He olvidado "{{ phrase }}".
  routines: "{{ 'Conozco ' ~ phrases | listing('y') if phrases else 'No me han enseñado ninguna rutina' }}."
  routine_description: Ejecutar la rutina "{{ phrase }}".
  no_route: Ninguna de mis opciones encaja.
  no_planner: Eso requiere mi modelo de lenguaje.
  handed_over: "{{ 'Ahora te atiende ' ~ name | spoken('the') if name else 'Ya estoy de vuelta' }}."
  teammate_says: "{{ name | capitalize }} dice: {{ text }}"
  teammate_interrupted: Han interrumpido a {{ name | capitalize }}.
  delegation_loop: Esa orden daría vueltas en círculo.
  everyone: todos|todas|ambos|los dos
