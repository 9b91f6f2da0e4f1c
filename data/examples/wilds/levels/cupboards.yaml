description: >
  The player runs into the linen room, turns invisible and slips out by the other door. The guards
  share out the cupboards and open every one, which is all the time that the player needs.
settings: {stairs_lead_to: nowhere}   # so that the search goes on after the player gets there
map: |
  ########################
  ##########&#&#&#&#######
  #.....###.........######
  #.....###.........&#####
  #.....###.........######
  #...................####
  #.....###.........#+####
  #.....###.........#.####
  #########&........#.####
  ##########&#&#&#&##....#
  ###################..>.#
  ###################....#
  ########################
player: {at: [8, 5]}
actors:
  - {id: guard1, monster: Guard, at: [3, 5]}
  - {id: guard2, monster: Guard, at: [2, 5]}
  - {id: guard3, monster: Guard, at: [1, 5]}
script: [east, east, east, east, east, {cast: invisibility}, east, east, east, east, east, southeast,
  south, {close: north}, south, southeast, southeast, wait, wait, wait, wait, wait, wait, wait, wait]
expect:
  - {description: The guards give chase., actor: guard1, fires: approach, knows: [noticed], until_turn: 5}
  - {actor: player, has: invisible, on_turn: 6}
  - {description: Each of them opens some., actor: guard1, knows: [searched]}
  - {actor: guard2, knows: [searched]}
  - {actor: guard3, knows: [searched]}
  - {description: None stays shut., cell: [10, 1], becomes: open_cupboard}
  - {cell: [12, 1], becomes: open_cupboard}
  - {cell: [14, 1], becomes: open_cupboard}
  - {cell: [16, 1], becomes: open_cupboard}
  - {cell: [18, 3], becomes: open_cupboard}
  - {cell: [9, 8], becomes: open_cupboard}
  - {cell: [10, 9], becomes: open_cupboard}
  - {cell: [12, 9], becomes: open_cupboard}
  - {cell: [14, 9], becomes: open_cupboard}
  - {cell: [16, 9], becomes: open_cupboard}
  - {description: The player gets away unhurt., actor: player, reaches: stairs_down, by_turn: 18}
  - {description: They are still at it then., fires: search, on_turn: 18}
  - {actor: player, hp: 20, until_turn: 30}
  - {avoids: [[19, 6], [22, 11]]}
