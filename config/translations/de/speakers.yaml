# speakers.yaml in German. Model-written.
rules:
  lern_stimme: ((merk|merke) dir|lerne|lern|speichere) meine stimme
  ich_heisse: ich heiße|ich bin|mein name ist
skills:
  enrol_voice:
    description: Deine Stimme unter einem Namen lernen.
    args: {name: {ask: "Wie heißt du?"}}
    patterns: ["<lern_stimme> [(als|<ich_heisse>) {name}]", "<ich_heisse> {name} <lern_stimme>"]
    examples: ["merk dir meine Stimme als {name}"]
    say: {done: "Ich kenne jetzt deine Stimme, {{ name }}.", failed: "{{ reason }}"}
  forget_voice:
    description: Die Stimme einer Person vergessen.
    args: {name: {ask: "Wessen Stimme?"}}
    examples: ["(vergiss|lösch|lösche) die Stimme von {name}"]
    say: {start: "Ich vergesse die Stimme von {{ name }}.", done: Sie ist vergessen., failed: "{{ reason }}"}
