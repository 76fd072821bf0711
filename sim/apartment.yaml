# The apartment of the toy world and of IR-SIM. Meters; a box is [left, bottom, right, top].
size: [10, 8]
start: [2.5, 2.2, 0]  # x, y, yaw; the charger is here too
robot_radius_m: 0.2

rooms:
  living room: [0, 0, 5.5, 4.2]
  kitchen: [5.5, 0, 10, 4.2]
  bedroom: [0, 4.2, 5, 8]
  office: [5, 4.2, 10, 8]

# The gaps are the doors, each 1.1 m wide.
walls:
  - [0, 0, 10, 0.1]
  - [0, 7.9, 10, 8]
  - [0, 0, 0.1, 8]
  - [9.9, 0, 10, 8]
  - [5.45, 0, 5.55, 1.9]
  - [5.45, 3.0, 5.55, 4.2]
  - [0, 4.15, 3.4, 4.25]
  - [4.5, 4.15, 6.6, 4.25]
  - [7.7, 4.15, 10, 4.25]
  - [4.95, 4.2, 5.05, 6.2]
  - [4.95, 7.3, 5.05, 8]

furniture:
  sofa: [0.1, 1.0, 0.95, 3.2]
  tv: [1.8, 0.1, 3.6, 0.5]
  counter: [9.25, 0.1, 9.9, 3.4]
  table: [6.7, 0.5, 8.2, 1.4]
  bed: [0.1, 5.2, 2.1, 6.9]
  wardrobe: [2.4, 7.3, 3.9, 7.9]
  desk: [7.0, 7.15, 8.8, 7.9]
  shelf: [9.45, 4.8, 9.9, 6.8]

# Not on the map: the robot finds these with its lidar.
unmapped:
  box: [6.6, 2.2, 7.0, 2.6]
