# places.yaml in French. Model-written.
skills:
  remember_place:
    description: Retenir cet endroit.
    args: {name: {ask: "Sous quel nom ?"}}
    patterns: ["(retiens|enregistre|mémorise) (cet endroit|ce (lieu|point)|cette (position|pièce)) (comme|sous le nom [de]) [le|la|l'] {name}", "(appelle|nomme) (cet endroit|ce lieu) [le|la|l'] {name}"]
    examples: ["retiens cet endroit comme {name}"]
  forget_place:
    description: Oublier un lieu enregistré.
    args: {place: {ask: "Quel lieu dois-je oublier ?"}}
    examples: ["oublie [le lieu|le|la|l'] {place}"]
