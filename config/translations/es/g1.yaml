# g1.yaml in Spanish. Model-written.
alerts: {upright: "{{ '' if result.data else 'Me he caído.' }}"}
skills:
  is_standing: {say: {done: "{{ 'Estoy de pie.' if result.data else 'Me he caído.' }}"}}
