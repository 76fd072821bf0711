# g1.yaml in Vietnamese. Model-written.
alerts: {upright: "{{ '' if result.data else 'Tôi bị ngã rồi.' }}"}
skills:
  is_standing: {say: {done: "{{ 'Tôi đang đứng.' if result.data else 'Tôi bị ngã rồi.' }}"}}
