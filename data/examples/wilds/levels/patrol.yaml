description: >
  One blow of the golem kills, but it walks the same loop every time. The player detects it, waits
  for it to pass, and takes its route backwards to the stairs, never near enough to be seen.
map: |
  ########################
  #.......#######........#
  #......................#
  #.......#######........#
  ###.###############.####
  ###.###.....#######.####
  ###.#.+.....#######.####
  ###...#.....#######.####
  ###.###############.####
  #.......#######........#
  #......................#
  #.......#######.>......#
  ########################
player: {at: [9, 6]}
actors:
  - id: golem
    monster: Iron golem
    at: [3, 10]
    waypoints: [[3, 2], [19, 2], [19, 10], [3, 10]]
script: [{cast: detect_monsters}, west, west, wait, wait, wait, wait, wait, west, west, southwest,
  southwest, south, southeast, east, east, east, east, east, east, east, east, east, east, east,
  southeast]
expect:
  - {actor: player, has: detecting, until_turn: 25}
  - {description: The golem keeps to its loop., actor: golem, fires: patrol, until_turn: 25}
  - {actor: golem, reaches: [3, 2], on_turn: 8}
  - {actor: golem, reaches: [19, 2], on_turn: 23}
  - {actor: golem, reaches: [19, 4], on_turn: 25}
  - {description: It never notices., actor: golem, knows: [not noticed], until_turn: 25}
  - {description: The player walks its very route., actor: player, reaches: [11, 10]}
  - {actor: player, reaches: stairs_down, hp: 20, on_turn: 26}
