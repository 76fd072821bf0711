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
  determiners: [el, la, los, las, un, una, mi, mis, tu, tus, este, esta, ese, esa]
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
  blockers: [si, cuando, mientras, antes, tarde, mañana, ayer, porque, pero, o, excepto, salvo, es, son, era, estaba, fuera, lejos]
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
