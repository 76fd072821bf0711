# nav2.yaml in German. Model-written.
skills:
  navigate_to: &on_the_way {say: {progress: "noch {{ feedback.distance_remaining | round(1) }} m"}}
  navigate_to_point: *on_the_way
  return_home: *on_the_way
  battery: {say: {done: "Der Akku ist bei {{ (result.percentage * 100) | round | int }} Prozent."}}
  dock:
    description: An die Ladestation andocken.
    examples: [andocken, (docke|dock) an, (geh|fahr) (laden|aufladen), lade dich auf]
    say: {start: Ich docke an., done: Ich bin angedockt., failed: "Ich konnte nicht andocken. {{ reason }}"}
  undock:
    description: Die Ladestation verlassen.
    examples: [abdocken, (docke|dock) ab, (verlass|verlasse) die Ladestation]
    say: {start: Ich docke ab., failed: "Ich konnte nicht abdocken. {{ reason }}"}
