# nav2.yaml in French. Model-written.
skills:
  navigate_to: &on_the_way {say: {progress: "encore {{ feedback.distance_remaining | round(1) }} m"}}
  navigate_to_point: *on_the_way
  return_home: *on_the_way
  battery: {say: {done: "La batterie est à {{ (result.percentage * 100) | round | int }} pour cent."}}
  dock:
    description: Me mettre sur le chargeur.
    examples: [va te (recharger|charger), recharge-toi, amarre-toi]
    say: {start: Je me mets sur le chargeur., done: Je suis sur le chargeur., failed: "Je n'ai pas pu m'amarrer. {{ reason }}"}
  undock:
    description: Quitter le chargeur.
    examples: [quitte (le|ton) chargeur, quitte (la|ta) (base|station)]
    say: {start: Je quitte le chargeur., failed: "Je n'ai pas pu quitter le chargeur. {{ reason }}"}
