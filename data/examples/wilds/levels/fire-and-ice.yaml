description: >
  The player lights a trail of spilt oil. The fire runs along it to the rope bridge, which falls
  before the guards get there. Then two cold spells make a path over the river.
map: |
  ########################
  #......::::.....-~~~-..#
  #......::::.....-~~~-..#
  #......::::.....-~~~-..#
  #......::::.....-~~~-.>#
  #......::::......-~~~-.#
  #......::::..oo..-~~~-.#
  #......::::.oooo.-~~~-.#
  #......::::oooo..-~~~-.#
  #..###.::::oo...-~~~-..#
  #....#.xxxxo....-~~~-..#
  ####...::::.....-~~~-..#
  ########################
player: {at: [14, 3]}
actors:
  - {id: guard1, monster: Guard, at: [1, 2]}
  - {id: guard2, monster: Guard, at: [1, 4]}
script: [{cast: fire, at: [14, 6]}, east, wait, wait, wait, wait, wait, wait, wait, wait,
  {cast: cold, at: [17, 3]}, east, east, {cast: cold, at: [20, 3]}, east, east, east, east, southeast]
expect:
  - {description: The oil catches., cell: [14, 6], becomes: burning_oil, on_turn: 1}
  - {description: The fire spreads., cell: [11, 10], becomes: burning_oil, by_turn: 5}
  - {description: It burns out., cell: [14, 6], becomes: floor, by_turn: 8}
  - {description: The bridge burns and falls., cell: [8, 10], becomes: burning_bridge, by_turn: 9}
  - {cell: [8, 10], becomes: chasm, by_turn: 11}
  - {description: The guards set out, fires: approach, by_turn: 1}
  - {description: They are cut off., avoids: [[11, 1], [22, 11]]}
  - {description: The river freezes., cell: [18, 3], becomes: ice, on_turn: 11}
  - {actor: player, reaches: ice}
  - {actor: player, reaches: stairs_down, hp: 20}
