# Model-written and model-labelled. For each robot: a sentence, and its plan. An empty plan: nothing may act.
scout:
  Bạn đi vào bếp giúp mình được không?: navigate_to(place=kitchen)
  Qua phòng ngủ đi: navigate_to(place=bedroom)
  Đi thẳng một mét rưỡi: move(direction=forward, distance_m=1.5)
  Lùi ra sau ba mươi phân: move(direction=backward, distance_m=0.3)
  Nhích lên một chút: move(direction=forward, distance_m=0.2)
  Xoay bốn mươi lăm độ sang bên phải: turn(angle_deg=45, direction=right)
  Quẹo trái nhé: turn(direction=left)
  Rẽ phải rồi tiến lên hai mét: turn(direction=right); move(direction=forward, distance_m=2)
  Quay về trạm sạc đi: return_home()
  Mở đèn ở phòng khách lên: set_light(on=True, room=living room)
  Tắt hết đèn giùm tôi: set_light(on=False, room=all)
  Đèn phòng làm việc còn sáng không?: light_state(room=office)
  Còn bao nhiêu pin vậy?: battery()
  Giờ bạn đang ở chỗ nào thế?: where_are_you()
  Dừng lại ngay!: stop()
  Đừng đi vào bếp: ""
  Không được tắt đèn: ""
  Hôm qua tôi ở trong bếp: ""
  Đi ra nhà để xe: ""
  Tắt lò nướng đi: ""
  Ngày mai đi đến phòng làm việc: ""
  Ra khỏi phòng ngủ: ""
  Hôm nay trời đẹp quá: ""
panda:
  Lấy cho tôi khối màu đỏ: pick(object=red cube)
  Bỏ khối màu xanh lá vào khay: pick(object=green cube); place(target=tray)
  Giơ tay lên mười xăng-ti-mét: shift_hand(direction=up, distance_m=0.1)
  Trên tay bạn đang có gì?: holding()
  Đừng thả ra: ""
  Khối màu xanh dương đang ở trên bàn: ""
g1:
  Đứng lên ngay đi: stand()
