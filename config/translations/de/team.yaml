# team.yaml in German. Model-written.
skills:
  delegate:
    description: Einem anderen Roboter einen Befehl geben.
    args: {robot: {ask: "Welchem Roboter?"}, order: {ask: "Was soll er tun?"}}
    patterns: ["(sag|sage) {robot} [(er|sie|es) soll] {order}", "lass {robot} {order}"]
    say: {start: "Ich frage {{ robot | capitalize }}: {{ order }}."}
  hand_over:
    description: Das Gespräch an einen Spezialisten übergeben, oder zurück.
    patterns:
      - (lass mich|ich (will|möchte)|kann ich) mit [dem|der] {specialist} (sprechen|reden)
      - gib mir [den|die|das] {specialist}
      - gib das gespräch zurück
