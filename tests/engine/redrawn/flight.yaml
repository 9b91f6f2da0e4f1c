description: The dead end lies straight behind the runner, and the player gives chase.
map: |
  ##########################
  #####.####################
  #####.####################
  ###.....##################
  ###......................#
  ###.....################.#
  ###.....################.#
  #.......################.#
  ########################.#
  #........................#
  ##########################
player: {at: [2, 7], hp: 60}
actors:
  - {id: runner, monster: Kobold, at: [5, 3], hp: 2}
  - {id: cornered, monster: Kobold, at: [1, 7], hp: 2}
script: [wait, northeast, east, northeast, northeast, east, east, east, east, east, east]
expect:
  - {actor: cornered, fires: strike, on_turn: 1}
  - {actor: runner, fires: escape, until_turn: 14}
  - {actor: runner, avoids: [[5, 1], [5, 2]]}
  - {actor: runner, avoids: player}
  - {actor: runner, reaches: [[16, 4], [24, 4]]}
