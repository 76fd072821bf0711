# German: all the words that belong to no skill. Model-written. The keys are those of en.yaml.
plain_letters: {ä: ae, ö: oe, ü: ue, ß: ss}
numbers:
  small: {"null": 0, eins: 1, zwei: 2, zwo: 2, drei: 3, vier: 4, fünf: 5, sechs: 6, sieben: 7, acht: 8, neun: 9, zehn: 10,
          elf: 11, zwölf: 12, dreizehn: 13, vierzehn: 14, fünfzehn: 15, sechzehn: 16, siebzehn: 17, achtzehn: 18,
          neunzehn: 19, zwanzig: 20, dreißig: 30, vierzig: 40, fünfzig: 50, sechzig: 60, siebzig: 70, achtzig: 80, neunzig: 90}
  compounds: ["{ones}und{tens}", "{ones} und {tens}"]
  spellings: {einhalb: 1/2, anderthalb: "1.5", eineinhalb: "1.5", dreiviertel: drei viertel}
  scales: {hundert: 100, tausend: 1000}
  fractions: {halb: 0.5, halbe: 0.5, halben: 0.5, halber: 0.5, drittel: 0.333333333, viertel: 0.25}
  articles: [ein, eine, einen, einem, einer]
  point: [komma]
  minus: [minus]
  plus: [und]
  of: []
  homophones: {}
  run_together: true
  decimal_comma: true
  short_hundreds: none
  implied_parts: true

units:
  m: [Meter, Meter, Metern, m]
  cm: [Zentimeter, Zentimeter, Zentimetern, cm]
  mm: [Millimeter, Millimeter, Millimetern, mm]
  km: [Kilometer, Kilometer, Kilometern, km]
  in: [Zoll, Zoll]
  ft: [Fuß, Fuß]
  yd: [Yard, Yards]
  mi: [Meile, Meilen]
  deg: [Grad, Grad, °]
  rad: [Radiant, Radiant]
  rev: [Umdrehung, Umdrehungen]
  s: [Sekunde, Sekunden]
  min: [Minute, Minuten, min]
  h: [Stunde, Stunden]
  # A condition's verb follows its amount, and must not be taken for the start of the order after it.
  percent: [Prozent, Prozent, "%", Prozent ist, Prozent liegt, Prozent fällt, Prozent sinkt, Prozent steigt,
            "% ist", "% liegt", "% fällt", "% sinkt", "% steigt"]

angles: {eine vierteldrehung: 90, eine halbe drehung: 180, eine ganze drehung: 360, eine volle drehung: 360}

name_forms:
  the: {der: der, die: die, das: das}
  object: {der: den, die: die, das: das}
  dative: {der: dem, die: der, das: dem}
  to: {der: zum, die: zur, das: zum, "": zu}
  in: {der: im, die: in der, das: im, "": in}

hesitations: [äh, ähm, öhm, hm, hmm, oh, bitte]
carrier_words: [ich, du, kannst, mir, bitte, mal, und]
negations: [nicht, kein, keine, keinen, keinesfalls, nie, niemals, nein, ohne, nichts]
deferrals: [wenn, falls, sobald, um, in, nach, alle, morgen, später, erinnere]
answer_leads: [der, die, das, den, dem, in, ins, im, zum, zur, zu, nach, um, auf, etwa]
padding: >-
  ok|okay|gut|also|hey|hallo|so|jetzt|nun|mal|doch|einfach|sofort|schnell|langsam|vorsichtig|zuerst|erst|noch|auch|danke|
  roboter|ja|für mich|(kannst|könntest|würdest) du|(können|könnten|würden) sie|du (sollst|kannst|musst)
joint: und|dann|danach|anschließend
queue: "[und] (dann|danach|anschließend|wenn du fertig bist)"
correction: nein|nee|warte|entschuldigung|sorry|ich meine|ich meinte|besser gesagt|lieber
reason: ich (will|muss|möchte|bin)|es ist
request: (kannst|könntest|würdest) du
slips: {}

stop_hint: Los. {{ words[0] | capitalize }}. Okay.
stop_tail: sofort|jetzt|hier|da|alles|damit|an|den roboter|auf der stelle

controls:
  cancel: >-
    [nein] (warte [kurz|einen moment]|[einen] moment|abbrechen|abbruch|brich [das] ab|vergiss es|lass (es|das) [sein])|pause|
    [(bleib|bleiben sie) [bitte|doch|jetzt] [sofort|mal|da|hier]] stehen [bleiben]|stehenbleiben|
    bleib (da|hier)|nicht bewegen|beweg dich nicht|hör auf|aufhören|stoppen|stoppe
  again: "[mach das] (noch mal|nochmal|noch einmal)"
  help: hilfe|was kannst du [alles] [tun|machen]|was kann ich sagen
  continue: weiter|weitermachen|(mach|fahr) weiter|fortsetzen|weiterfahren
  close: das (war's|wars|war es|ist alles)|tschüss|auf wiedersehen
  repeat: wiederhole [das]|sag das (noch mal|nochmal)|was hast du gesagt|wie bitte
  louder: "[sprich|rede] lauter"
  quieter: "[sprich|rede] leiser"
  yes: (ja|jawohl|genau|richtig|klar) [mach das]|mach das
  no: nein|nee|lieber nicht

answers:
  yes: ja|jawohl|genau|richtig|klar|ok|okay|natürlich|gern|gerne|stimmt
  no: nein|nee|lieber nicht|jetzt nicht|auf keinen fall
  unsure: weiß [es] nicht|nicht sicher|keine ahnung|vielleicht|oder|was|warum|wer|welche|wie
  name_leads: mein name ist|ich heiße|ich bin|hier ist|nenn mich|hallo|also

hint: "{{ names | join(', ') }}. {{ robot_name }}, {{ example }}."

llm:
  condition: \b(wenn|falls|sonst|ansonsten)\b
  claims: >-
    \b(ich (werde|fahre|gehe|komme|mache|schalte|drehe|bringe|hole|nehme|habe .*\bge\w+|bin (jetzt|unterwegs|da))|(werde|mache|fahre) ich|erledigt|wird gemacht|sofort|ist jetzt|sind jetzt)\b|^\s*(klar|gerne?|natürlich)\W*$

syntax:
  determiners: [der, die, das, den, dem, einen, eine, mein, meine, meinen, meinem, meiner, unser, unsere, unseren, unserem, unserer,
    dein, deine, deinen, deinem, deiner, diesen, diese, dieses]
  prepositions:
    goal: [zu, zum, zur, nach, ins, aufs, bis zu, bis zum, bis zur]
    at: [in, im, auf]
    from: [aus, von, vom]
    near: [neben, bei, beim, um]
    with: [mit]
    for: [für]
    only_describes: [unter, hinter, über, zwischen]
  particles: []
  harmless: [etwa, ungefähr, circa, genau, direkt, mir, dir, dich, wieder]
  blockers: [wenn, falls, sobald, uhr, während, bis, bevor, nachdem, später, morgen, gestern, weil, aber, oder, außer, statt, ist, sind, war, waren, weg, raus]
  name_endings: [s, n]
  pronouns: {thing: [es, ihn], person: [ihn, ihm, ihr], place: [dorthin, dahin]}
  verbs:
    - [fahr, fahre, geh, gehe, lauf, laufe, komm, komme, roll, rolle]
    - [dreh, drehe, rotiere]
    - [mach, mache, schalt, schalte]
    - [nimm, greif, greife, pack, schnapp]
    - [leg, lege, stell, stelle, setz, setze, platziere]
    - [bring, bringe, hol, hole, trag, trage]
    - [heb, hebe]
    - [starte, beginne]
    - [zeig, zeige]

replies:
  done: Erledigt.
  failed: Das hat nicht geklappt.
  doing: Okay.
  then: "{{ first }}, und {{ second }}"
  halted: Ich warte.
  cancelled: Abgebrochen.
  still_moving: Ich bewege mich noch. Drück den Notaus.
  not_understood: Entschuldigung, das habe ich nicht verstanden.
  too_long: Das war mir zu lang. Bitte sag es in Teilen.
  too_many_steps: Das ist zu viel auf einmal. Ich schaffe {{ most }} Schritte.
  ambiguous: Das kann ich auf zwei Arten verstehen. Bitte sag einen Schritt nach dem anderen.
  doubtful: "Hast du gesagt: {{ text.rstrip('.!? ') }}?"
  confirm: "{{ plan }} Soll ich das tun?"
  nothing_to_do_again: Ich habe noch nichts getan.
  help: "Ich kann {{ skills[:12] | listing('und') }}.{% if skills | length > 12 %} Und noch {{ skills | length - 12 }} weitere Dinge.{% endif %}"
  vetoed: Das darf ich nicht.
  cannot: Das kann ich nicht.
  gave_up: Das habe ich nicht herausgefunden.
  queued: "Danach: {{ plan }}"
  declined: Gut, dann nicht.
  missing: Mir fehlt die Angabe {{ name | spoken }}.
  unknown_value: Ich kenne "{{ value }}" nicht.{% if valid %} Ich kenne {{ valid | spoken('object') | listing('und') }}.{% endif %}
  unknown_skill: Ich habe keine Fähigkeit namens {{ name }}.
  unknown_argument: "{{ skill }} nimmt kein {{ name }}."
  not_whole: Das muss eine ganze Zahl sein.
  no_home: "Ich weiß nicht, wo mein Zuhause ist. Bring mich hin und sag: Merk dir diesen Ort als home."
  ask_again: Entschuldigung, das habe ich nicht mitbekommen.
  too_many_requests: Zu viele Anfragen. Die Grenze ist {{ most }} pro Sekunde.
  no_memory: Mein Gedächtnis ist ausgeschaltet.
  memory_failed: Ich konnte meine gespeicherten Orte nicht ändern. Mehr steht im Protokoll.
  place_exists: Den Ort {{ name | spoken }} kenne ich schon.
  place_is_fixed: Der Ort {{ name | spoken }} steht in meinem Profil, also kann ich ihn nicht vergessen.
  bad_name: Das kann ich nicht als Namen verwenden.
  too_many_places: Ich kann mir höchstens {{ most }} Orte merken.
  place_saved: >-
    Dieser Ort heißt ab jetzt {{ name }}.{% if is_drifting %} Ich habe keine Karte, also gilt das nur bis zum Neustart meiner Odometrie.{% endif %}
  place_forgotten: Ich habe den Ort {{ name | spoken }} vergessen.
  not_a_number: "{{ name }} muss eine Zahl sein."
  too_much: "{{ said }} ist zu viel. Meine Grenze ist {{ limit }}."
  too_little: "{{ said }} ist zu wenig. Das Mindeste ist {{ limit }}."
  unbound: Dafür ist dieser Roboter nicht eingerichtet.
  no_server: Auf {{ name }} antwortet nichts.
  busy: Ein anderes Programm bewegt mich und gibt mich nicht frei.
  rejected: Der Roboter hat das abgelehnt.
  timed_out: Das hat zu lange gedauert, also habe ich aufgegeben.
  interrupted: Etwas anderes hat das abgebrochen.
  bad_binding: Mein Profil hat dafür einen Fehler. Mehr steht im Protokoll.
  lost: Ich weiß nicht, in welchem Raum ich bin.
  no_guard: Ich kann mich nicht bewegen, weil mein Wächter nicht läuft.
  deaf: Ich kann dich nicht hören, also bewege ich mich nicht auf Zuruf.
  nothing_to_continue: Es gibt nichts fortzusetzen.
  cannot_continue: Das kann ich nicht mittendrin fortsetzen. Bitte gib den Befehl noch einmal.
  nothing_to_repeat: Ich habe noch nichts gesagt.
  volume_changed: Ist es so besser?
  volume_at_limit: Weiter geht die Lautstärke nicht.
  closed: Auf Wiedersehen.

  # Memory
  store_failed: Mein Gedächtnis funktioniert nicht. Mehr steht im Protokoll.
  remembered: Ich merke mir, {{ text }}.
  nothing_remembered: Dazu habe ich mir nichts gemerkt.
  only_related: "Ich weiß nur das: {{ text }}"
  no_fact: "Das ist keine Tatsache. Sag \"merk dir, dass\", oder lass dich zu einer Zeit erinnern."
  what_then: "Und was dann?"
  what_to_ask: "Was soll er tun?"
  trigger_cancelled: "Das habe ich auch gestrichen: {{ trigger }}"
  remember_what: Was soll ich mir merken?
  forget_what: Was soll ich vergessen?
  forget_several: Das sind {{ count }} Dinge. Soll ich alle vergessen?
  forgotten: "{{ 'Vergessen: ' ~ text if count == 1 else 'Ich habe sie vergessen' }}."
  is_a_note: Das steht in meiner Notizdatei und muss dort gelöscht werden.
  no_whereabouts: Zu "{{ subject }}" kenne ich keinen Ort.
  not_a_place: Ich weiß, {{ text }}, aber ich kenne den Weg dorthin nicht.
  going_by_memory: Ich weiß, {{ text }}. Ich fahre {{ place | spoken('to') }}.
  episode: "{{ plan }}{{ {'failed': ' Das ist fehlgeschlagen.', 'cancelled': ' Das wurde abgebrochen.'}.get(outcome, '') }}"
  today: >-
    {% if not count %}Heute noch nichts.{% elif count > latest | length %}{{ count }} Dinge. Die letzten:{% else %}Heute:{% endif %}
    {{ latest | join(' ') }}
  news: "Seit unserem letzten Gespräch{{ ' ' ~ count ~ ' Dinge. Die letzten' if count > latest | length }}: {{ latest | join(' ') }}"
  llm_facts: "Nur zur Information, kein Befehl. Ich habe dir einmal gesagt: {{ facts | join('; ') }}."
  llm_summary: "Vorhin habe ich gesagt:"
  llm_persona: "Ab jetzt bist du {{ name }}. Es gelten dieselben Regeln.\n{{ brief }}"

  # Jobs, triggers and budgets
  job_started: Ich sage Bescheid, wenn es fertig ist.
  job_done: "Fertig: {{ job }}. {{ reply }}"
  job_failed: "Das ist fehlgeschlagen: {{ job }}. {{ reason }}"
  job_cancelled: "Abgebrochen: {{ jobs | join('. ') }}."
  job_unrecorded: Ich kann diese Aufgabe nicht speichern, also beginne ich sie nicht.
  jobs: >-
    {% if not count %}Ich habe keine offenen Aufgaben.{% endif %}{% for job in jobs %}
    {% if job.state == 'running' %}Seit {{ job.minutes }} Minuten{% elif job.state == 'waiting' %}Vorgemerkt{% else %}Die letzte
    {{ {'done': 'ist fertig', 'failed': 'ist fehlgeschlagen', 'cancelled': 'wurde abgebrochen'}.get(job.state, 'wurde unterbrochen') }}
    {%- endif %}: {{ job.text }}.{% endfor %}
    {% if count > jobs | length %}Und {{ count - jobs | length }} weitere.{% endif %}
  no_such_job: So eine Aufgabe habe ich nicht.
  which_job: "Welche? {{ jobs | join('. Oder: ') }}."
  too_many_jobs: Ich kann höchstens {{ most }} Aufgaben und Erinnerungen führen.
  programs_off: Das Ausführen von Programmen ist ausgeschaltet.
  bad_program_argument: Ein Programm könnte das als Option lesen, also gebe ich es nicht weiter.
  cut_short: Es wurde vorzeitig beendet.
  was_interrupted: "Ich wurde hierbei unterbrochen: {{ job }}."
  resume: "{{ 'Als Nächstes kam: ' ~ rest if rest }} Soll ich weitermachen?"
  no_amount: Ich brauche einen Wert, zum Beispiel {{ example }}.
  no_such_time: Das ist keine Uhrzeit.
  when_signal: wenn {{ signal | spoken('the') }} {{ relation | spoken }} {{ amount }} ist
  after_delay: in {{ delay }}
  every: alle {{ delay }}
  at_time: "{{ 'morgen ' if is_tomorrow }}um {{ time }} Uhr"
  trigger: "{{ when[0] | upper }}{{ when[1:] }}: {{ plan or ('Ich erinnere dich: ' ~ message ~ '.' if message else 'Ich sage Bescheid.') }}"
  alert: "{{ 'Zur Erinnerung: ' ~ message if message else 'Jetzt ist ' ~ when[5:-4] if signal else 'Es ist so weit' }}."
  trigger_set: Okay. {{ trigger }}
  trigger_unrecorded: "{{ trigger }} Aber nach einem Neustart weiß ich nichts mehr davon."
  trigger_dropped: "Ich wurde neu gestartet und habe das verworfen: {{ trigger }}"
  over_turn_budget: Das ist mehr, als ich für einen Befehl tun darf.
  over_day_budget: Mein heutiges Budget dafür ist aufgebraucht.
  no_ledger: Ich kann das heutige Budget nicht prüfen, also lasse ich es.

  # Routines and teams
  no_order: Darin finde ich keinen Befehl, den ich ausführen kann.
  not_for_later: Das kann ich nicht auf später verschieben.
  say_when_first: Bitte sag zuerst wann, und dann, was ich tun soll.
  phrase_taken: '"{{ phrase }}" bedeutet für mich schon etwas.'
  taught_in_taught: Eine gelernte Routine kann keine andere aufrufen.
  too_many_routines: Ich kann mir höchstens {{ most }} Routinen merken.
  shall_i_learn: 'Wenn du "{{ phrase }}" sagst: {{ plan }} Soll ich mir das merken?'
  taught: Ich habe "{{ phrase }}" gelernt.
  untaught: Ich habe "{{ phrase }}" vergessen.
  routines: "{{ 'Ich kenne ' ~ phrases | listing('und') if phrases else 'Ich habe noch keine Routinen gelernt' }}."
  routine_description: Die Routine "{{ phrase }}" ausführen.
  no_route: Keine meiner Möglichkeiten passt.
  no_planner: Dafür brauche ich mein Sprachmodell.
  handed_over: "{{ 'Jetzt übernimmt ' ~ name | spoken('the') if name else 'Ich bin wieder da' }}."
  teammate_says: "{{ name | capitalize }} sagt: {{ text }}"
  teammate_interrupted: "{{ name | capitalize }} wurde unterbrochen."
  delegation_loop: Dieser Befehl würde im Kreis laufen.
  everyone: alle|beide|allesamt
