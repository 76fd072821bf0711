# Wording for a robot that fetches things. The profile lists `objects`, `people` and `places`, and binds each skill.
# It needs the mobile pack too.
skills:
  bring:
    description: Bring an object to a place or a person.
    moves: true
    args:
      object: {names: objects, described: true, ask: "Bring what?"}
      source: {names: places, described: true, optional: true}
      destination: {names: [places, people], choices: {me: [me, us, here]}, described: true, default: me}
    examples:
      - bring {destination} the {object}
      - get {destination} the {object} from the {source}
      - (bring|fetch) the {object}
      - take the {object} to the {destination}
      - carry the {object} from the {source} to the {destination}
      - pass {destination} the {object}
    say:
      start: >-
        Bringing the {{ object }}{{ ' from the ' ~ source if source else '' }}
        to {{ 'you' if destination == 'me' else destination }}.

  find:
    description: Go and look for an object or a person.
    moves: true
    args:
      object: {names: [objects, people], described: true, ask: "Find what?"}
      place: {names: places, first: {skill: navigate_to}}
    examples: ["[go [and]] find the {object}", "(look|search) for the {object}", "(search|look) [in] the {place} for the {object}"]
    say: {start: "Looking for the {{ object }}."}

  follow:
    description: Follow a person.
    moves: true
    args:
      person: {names: people, choices: {me: [me, us]}, described: true, ask: "Follow whom?"}
    examples: ["follow {person}", "come with {person}", "go after {person}", "stay with {person}"]
    say: {start: "Following {{ 'you' if person == 'me' else person }}."}
