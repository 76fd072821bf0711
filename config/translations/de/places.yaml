# places.yaml in German. Model-written.
skills:
  remember_place:
    description: Mir diesen Ort merken.
    args: {name: {ask: "Unter welchem Namen?"}}
    patterns: ["((merk|merke) dir|speichere) (diesen (ort|platz|raum)|diese (stelle|position)|das hier) als {name}", "(nenn|nenne) diesen (ort|platz|raum) {name}"]
    examples: ["merk dir diesen Ort als {name}"]
  forget_place:
    description: Einen gemerkten Ort vergessen.
    args: {place: {ask: "Welchen Ort soll ich vergessen?"}}
    examples: ["vergiss [den Ort|die|das|den] {place}"]
