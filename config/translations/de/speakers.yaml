# speakers.yaml in German. Model-written.
skills:
  enrol_voice:
    description: Deine Stimme unter einem Namen lernen.
    args: {name: {ask: "Wie heißt du?"}}
    patterns: ["((merk|merke) dir|lerne|lern|speichere) meine stimme [als {name}]"]
    examples: ["merk dir meine Stimme als {name}"]
    say: {done: "Ich kenne jetzt deine Stimme, {{ name }}.", failed: "{{ reason }}"}
  forget_voice:
    description: Die Stimme einer Person vergessen.
    args: {name: {ask: "Wessen Stimme?"}}
    patterns: ["(vergiss|lösche|lösch) die stimme von {name}"]
    examples: ["vergiss die Stimme von {name}"]
    say: {start: "Ich vergesse die Stimme von {{ name }}.", done: "Sie ist vergessen.", failed: "{{ reason }}"}
