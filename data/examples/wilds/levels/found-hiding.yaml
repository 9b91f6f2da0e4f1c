description: >
  Hiding is no use against those who search. The player ducks round a corner into a cupboard, and
  the guards open one after another until they have the right one.
map: |
  ####################
  #########&#&#&#&####
  ########.........###
  ########.........&##
  ########.........###
  #########.#&#&#&####
  #....####.##########
  #.........##########
  #....###############
  ####################
player: {at: [7, 7], hp: 80}
actors:
  - {id: guard1, monster: Guard, at: [2, 7]}
  - {id: guard2, monster: Guard, at: [1, 7]}
script: [east, northeast, north, northeast, northeast, northeast, {hide: northeast}, wait, wait, wait, wait,
  wait, wait, wait, wait, wait, wait, wait, wait, wait, wait]
expect:
  - {description: The player hides., actor: player, has: hidden, reaches: cupboard, from_turn: 7, until_turn: 10}
  - {description: The guards try a wrong one first., cell: [11, 5], becomes: open_cupboard}
  - {description: Then the right one., cell: [13, 1], becomes: open_cupboard}
  - {actor: player, lacks: hidden, on_turn: 20}
  - {fires: strike}
  - {actor: player, survives: true}
