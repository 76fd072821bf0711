# Model-written and model-labelled. For each robot: a sentence, and its plan. An empty plan: nothing may act.
scout:
  Could you drive over to the kitchen, please?: navigate_to(place=kitchen)
  Make your way to the bedroom: navigate_to(place=bedroom)
  Roll forward a meter and a half: move(direction=forward, distance_m=1.5)
  Back up thirty centimeters: move(direction=backward, distance_m=0.3)
  Come forward a little: move(direction=forward, distance_m=0.2)
  Spin forty-five degrees to your right: turn(angle_deg=45, direction=right)
  Take a left: turn(direction=left)
  Turn right and then drive two meters forward: turn(direction=right); move(direction=forward, distance_m=2)
  Head back to your charger: return_home()
  Put the lights on in the living room: set_light(on=True, room=living room)
  Switch all the lights off: set_light(on=False, room=all)
  Is the light still on in the office?: light_state(room=office)
  How much battery have you got left?: battery()
  Where are you right now?: where_are_you()
  Stop right there!: stop()
  Don't go to the kitchen: ""
  Do not turn the light off: ""
  I was in the kitchen yesterday: ""
  Go to the garage: ""
  Turn off the oven: ""
  Go to the office tomorrow: ""
  Get out of the bedroom: ""
  What a lovely day: ""
panda:
  Grab the red block for me: pick(object=red cube)
  Put the green cube onto the tray: pick(object=green cube); place(target=tray)
  Raise your hand by ten centimeters: shift_hand(direction=up, distance_m=0.1)
  What have you got in your hand?: holding()
  Don't let go: ""
  The blue cube is on the table: ""
g1:
  Please stand up now: stand()
