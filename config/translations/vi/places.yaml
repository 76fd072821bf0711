# places.yaml in Vietnamese. Model-written.
skills:
  remember_place:
    description: Ghi nhớ chỗ này.
    args: {name: {ask: "Với tên gì?"}}
    patterns: ["([ghi] nhớ|lưu|gọi|đặt tên) (chỗ|nơi|vị trí|phòng) này (là|với tên) {name}"]
    examples: ["nhớ chỗ này là {name}"]
  forget_place:
    description: Quên một địa điểm đã lưu.
    args: {place: {ask: "Quên địa điểm nào?"}}
    examples: ["quên [địa điểm] {place} [đi]"]
