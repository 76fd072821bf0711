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
  percent: [Prozent, Prozent, "%"]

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
    [bleib] stehen [bleiben]|stehenbleiben|bleib (da|hier)|nicht bewegen|beweg dich nicht|hör auf|aufhören|stoppen|stoppe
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
  determiners: [der, die, das, den, dem, einen, eine, mein, meine, meinen, meinem, dein, deine, deinen, deinem, deiner, diesen, diese, dieses]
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
  blockers: [wenn, falls, während, bis, bevor, nachdem, später, morgen, gestern, weil, aber, oder, außer, statt, ist, sind, war, waren, weg, raus]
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
  unknown_value: Ich kenne "{{ value }}" nicht.{% if valid %} Ich kenne {{ valid | spoken | listing('und') }}.{% endif %}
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
