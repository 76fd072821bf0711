# routines.yaml in French. Model-written.
skills:
  teach:
    description: Apprendre une phrase pour un ordre.
    args: {text: {ask: "Quelle phrase, et quel ordre ?"}}
    patterns: ["(quand|lorsque|si|chaque fois que) je [te] (dis|dirai) {text}"]
  unteach:
    description: Oublier une routine apprise.
    patterns: ["(oublie|supprime|efface) la routine {routine}"]
  list_routines:
    description: Dire quelles routines j'ai apprises.
    examples: [quelles routines (connais-tu|tu connais), liste tes routines]
