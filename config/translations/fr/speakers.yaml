# speakers.yaml in French. Model-written.
skills:
  enrol_voice:
    description: Apprendre ta voix sous un nom.
    args: {name: {ask: "Comment t'appelles-tu ?"}}
    patterns: ["(retiens|apprends|enregistre|mémorise) ma voix [(comme|sous le nom de) {name}]"]
    examples: ["retiens ma voix comme {name}"]
    say: {done: "Je connais maintenant ta voix, {{ name }}.", failed: "{{ reason }}"}
  forget_voice:
    description: Oublier la voix d'une personne.
    args: {name: {ask: "La voix de qui ?"}}
    patterns: ["(oublie|efface|supprime) la voix (de|d') {name}"]
    examples: ["oublie la voix de {name}"]
    say: {start: "J'oublie la voix de {{ name }}.", done: "Elle est oubliée.", failed: "{{ reason }}"}
