# g1.yaml in German. Model-written.
alerts: {upright: "{{ '' if result.data else 'Ich bin hingefallen.' }}"}
skills:
  is_standing: {say: {done: "{{ 'Ich stehe.' if result.data else 'Ich bin hingefallen.' }}"}}
