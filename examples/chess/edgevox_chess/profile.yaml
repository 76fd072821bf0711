name: Gambit
python: [voice_chess]
hooks:
  - edgevox_chess.routing:MovesToPlay: {name: Gambit}
stopping: {cmd_vel: null, odom: null}
names:
  # No argument takes these. They show the recogniser how moves are written, and it copies what it sees here:
  # with more of one file than of the others, it hears that file in their place.
  sample_moves:
    - chess moves
    - pawn to a3
    - pawn to b4
    - pawn takes c5
    - rook to d1
    - king to e7
    - move knight to f6
    - play bishop to g2
    - queen captures h8
    - move rook to a6
