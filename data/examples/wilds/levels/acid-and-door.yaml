description: >
  The short way to the player is through acid and then a door. The troll can do both, and takes it.
  The newt has no hands and the guard cannot swim, so each goes the long way round.
map: |
  ########################
  #......'aaaaaa'........#
  #......'aaaaaa'........#
  #......'aaaaaa'........#
  #.......aaaaaa+........#
  #......#aaaaaa#......>.#
  #......########........#
  ##.##################.##
  ##.###.....###.....##.##
  ##.###.###.###.###.##.##
  ##.###.###.###.###.##.##
  ##.....###.....###....##
  ########################
player: {at: [17, 2], hp: 200}
actors:
  - {id: troll, monster: Bog troll, at: [2, 3]}
  - {id: newt, monster: Acid newt, at: [4, 2]}
  - {id: guard, monster: Guard, at: [5, 1]}
script: [wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait,
  wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait,
  wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait]
expect:
  - {description: The troll swims and opens the door., actor: troll, reaches: acid, by_turn: 8}
  - {cell: [14, 4], becomes: open_door, by_turn: 20}
  - {actor: troll, fires: strike, by_turn: 24}
  - {actor: troll, avoids: [[1, 7], [22, 11]]}
  - {description: The others go the long way., actor: newt, avoids: acid}
  - {actor: guard, avoids: acid}
  - {actor: newt, reaches: [12, 11]}
  - {actor: guard, reaches: [12, 11]}
  - {actor: newt, fires: strike}
  - {actor: guard, reaches: [[15, 1], [22, 5]]}
  - {actor: player, survives: true}
