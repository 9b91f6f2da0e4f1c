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
expect:
  - {description: One finds the door., actor: lucky, fires: beeline, reaches: door, by_turn: 4}
  - {description: In view it gives chase., actor: lucky, fires: close_in, knows: [in_view], by_turn: 11}
  - {actor: lucky, fires: strike, by_turn: 16}
  - {description: The other pushes at the wall., actor: unlucky, fires: beeline, reaches: [16, 6], until_turn: 16}
  - {description: The Jackal never stirs., actor: calm, reaches: [22, 5], until_turn: 16}
