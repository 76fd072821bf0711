# routines.yaml in Vietnamese. Model-written.
skills:
  teach:
    description: Học một khẩu lệnh.
    args: {text: {ask: "Khẩu lệnh nào, và làm việc gì?"}}
    patterns: ["([mỗi] khi|nếu|hễ) (tôi|mình) nói {text}"]
  unteach:
    description: Quên một khẩu lệnh đã học.
    patterns: ["(quên|xóa|xoá) khẩu lệnh {routine} [đi]"]
  list_routines:
    description: Kể các khẩu lệnh đã học.
    examples: ["bạn biết [những] khẩu lệnh (nào|gì)", "liệt kê [các] khẩu lệnh"]
