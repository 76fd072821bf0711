# g1.yaml in French. Model-written.
alerts: {upright: "{{ '' if result.data else 'Je suis tombée.' }}"}
skills:
  is_standing: {say: {done: "{{ 'Je suis debout.' if result.data else 'Je suis tombée.' }}"}}
