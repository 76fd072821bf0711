# memory.yaml in Spanish. Model-written.
phrases:
  no_fact: (cuándo|cómo|qué) .*|este (lugar|sitio)|\S+
  other_owners: tu tus su sus
  whereabouts: >-
    (?P<subject>.+?)\sest[áa]n?\s(?:ahora\s)?en\s(?P<place>.+?)(?:\sahora)?
    (?:yo\s)?(?:dej[ée]|puse|guardo|he\s(?:dejado|puesto))\s(?P<subject>.+?)\sen\s(?P<place>.+)
  preference: (no )?(me|nos) (gusta|encanta)|(yo )?(prefiero|odio)|mi \w+ (favorit|preferid)
  pronouns: mi=tu, mis=tus, mío=tuyo, mía=tuya, yo=tú, me=te, a mí=a ti, soy=eres, estoy=estás, tengo=tienes, he=has,
    dejé=dejaste, puse=pusiste, guardo=guardas, prefiero=prefieres, odio=odias, tu=mi, tus=mis
rules:
  mi_cosa: (mi|mis|nuestro|nuestra|nuestros|nuestras) {subject}
  la_cosa: <mi_cosa>|(el|la|los|las) {subject}
skills:
  remember_fact:
    description: Recordar un dato o una preferencia.
    args: {text: {ask: "¿Qué debo recordar?"}}
    patterns: ["(recuerda|apunta|anota|acuérdate de|ten en cuenta) que {text}"]
    examples: ["recuerda que {text}"]
  recall:
    description: Decir lo que me has pedido recordar.
    patterns:
      - ([sabes|recuerdas] dónde (está|están)|(cuál|cuándo|quién) es|cuáles son) <mi_cosa>
      - dónde (dejé|puse|he (dejado|puesto)) <la_cosa>
      - qué (recuerdas|te dije) (de|sobre) (<la_cosa>|{subject})
    examples: ["dónde están mis {subject}"]
  forget_fact:
    description: Olvidar un dato.
    patterns: ["olvida lo que [te] (dije|he dicho|acabo de decir)", "olvida [lo de|dónde (está|están)] <mi_cosa>", "olvida que {subject}"]
    examples: [olvida eso]
  go_to_remembered:
    description: Ir adonde me dijiste que está algo.
    args: {subject: {ask: "¿Adónde?"}}
    patterns: ["(ve|vete|llévame) (a|hasta|(adonde|[a] donde) (está|están)) <mi_cosa>"]
    examples: ["llévame a mis {subject}"]
  recount:
    description: Contar lo que he hecho hoy.
    examples: [qué (has hecho|hiciste) hoy, qué (ha pasado|pasó) hoy]
