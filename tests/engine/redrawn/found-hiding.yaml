description: One guard, and a player who vanishes before their eyes and picks the farthest cupboard.
map: |
  ##########&#&#&##
  #...............&
  #########.......#
  ##########&#&#&##
player: {at: [9, 1], hp: 100}
actors:
  - {id: guard, monster: Guard, at: [2, 1]}
script: [east, {cast: invisibility}, east, east, east, east, east, {hide: east}]
expect:
  - {actor: player, has: hidden, reaches: cupboard, from_turn: 8, until_turn: 16}
  - {actor: guard, knows: [searched >= 4], by_turn: 24}
  - {cell: [16, 1], becomes: open_cupboard, from_turn: 9, by_turn: 24}
  - {actor: guard, fires: strike, by_turn: 26}
