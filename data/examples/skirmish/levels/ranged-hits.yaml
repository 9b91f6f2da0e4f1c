description: >
  The linter never moves, and hits whoever comes within three cells. A hit needs no line of sight,
  so the wall is no cover: only distance is.
monsters:
  - {name: Linter, token: L, color: cyan, hp: 4, strength: 1, movement: stationary, attack_range: 3}
map: |
  #################
  #######...#######
  #######...#######
  #################
  #...............#
  #..............>#
  #...............#
  #################
player: {at: [2, 4]}
actors:
  - {id: linter, monster: Linter, at: [8, 2]}
script: [east, east, east, east, southeast, southeast, east, east, east, east]
expect:
  - {description: Out of range., actor: player, hp: 20, until_turn: 2}
  - {description: It hits through the wall., actor: linter, fires: attack_in_range, from_turn: 3, until_turn: 5}
  - {description: The far row is safe., actor: player, hp: 17, from_turn: 5, until_turn: 10}
