description: >
  Out of the player's view nothing moves, unless it is aggravated. One Goblin heads straight
  for the noise and finds the door; the other heads straight for it and finds a wall.
map: |
  ##########################
  #.......########.........#
  #.......########.........#
  #.......########.........#
  #.......+,,,,,,+.........#
  #.......########.........#
  #.......########.........#
  #.......########.........#
  ##########################
dark: |
  ..........................
  ................xxxxxxxxx.
  ................xxxxxxxxx.
  ................xxxxxxxxx.
  ................xxxxxxxxx.
  ................xxxxxxxxx.
  ................xxxxxxxxx.
  ................xxxxxxxxx.
  ..........................
player: {at: [3, 4]}
actors:
  - {id: lucky, monster: Goblin, at: [19, 2], aggravated: [3, 4]}
  - {id: unlucky, monster: Goblin, at: [17, 7], aggravated: [3, 4]}
  - {id: calm, monster: Jackal, at: [22, 5]}
script: [wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait,
  wait]
