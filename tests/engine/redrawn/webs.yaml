description: A pit that can be passed on one side only, with one spider early and one late.
map: |
  #############
  #...........#
  #.:::::::::.#
  ##:::::::::##
  ##:::::::::##
  ##:::::::::##
  ##:::::::::##
  #.:::::::::.#
  #...........#
  #############
player: {at: [5, 8], hp: 500}
actors:
  - {id: first, monster: Giant spider, at: [5, 1]}
  - {id: late, monster: Giant spider, at: [6, 1], status: [{asleep: 60}]}
expect:
  - {actor: first, reaches: [[2, 4], [2, 6]], by_turn: 6}
  - {actor: first, avoids: [[5, 4], [8, 6]]}
  - {actor: first, fires: strike, by_turn: 11}
  - {becomes: web_over_chasm, by_turn: 4}
  - {cell: [6, 4], becomes: web_over_chasm, by_turn: 60}
  - {actor: late, reaches: [[4, 4], [8, 5]], knows: [terrain == web_over_chasm], by_turn: 65}
  - {actor: late, fires: strike, by_turn: 68}
