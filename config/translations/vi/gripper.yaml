# gripper.yaml in Vietnamese. Model-written.
skills:
  open_gripper:
    description: Mở tay kẹp.
    examples: ["mở (tay kẹp|kẹp|tay) [ra]"]
    say: {start: Tôi mở tay kẹp., failed: "Tay kẹp không mở được. {{ reason }}"}
  close_gripper:
    description: Đóng tay kẹp.
    examples: ["(đóng|khép) (tay kẹp|kẹp|tay) [lại]"]
    say:
      start: Tôi đóng tay kẹp.
      done: "{{ 'Tôi đang giữ một vật.' if result.stalled else 'Tay kẹp đã đóng và trống.' }}"
      failed: Tay kẹp không đóng được. {{ reason }}
