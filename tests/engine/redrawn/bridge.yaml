description: The gallery is one cell wide, and the archers stand between the warriors and its end.
map: |
  ####################
  #..................#
  ######'##'########.#
  #::::::::::::::::#.#
  #::::::::::::::::#.#
  #.================.#
  #::::::::::::::::###
  ####################
player: {at: [8, 5], hp: 400}
actors:
  - {id: archer1, monster: Orc archer, at: [6, 1]}
  - {id: archer2, monster: Orc archer, at: [7, 1]}
  - {id: warrior1, monster: Orc warrior, at: [5, 1]}
  - {id: warrior2, monster: Orc warrior, at: [3, 1]}
  - {id: warrior3, monster: Orc warrior, at: [2, 1]}
expect:
  - {fires: shout, by_turn: 1}
  - {actor: warrior1, fires: last seen, knows: [not noticed], reaches: [14, 1], by_turn: 11}
  - {actor: warrior3, fires: last seen, knows: [not noticed], reaches: [14, 1], by_turn: 15}
  - {actor: warrior1, fires: strike, reaches: [9, 5], on_turn: 32}
  - {actor: warrior2, reaches: [10, 5], on_turn: 32}
  - {actor: warrior3, reaches: [11, 5], on_turn: 32}
  - {actor: archer1, fires: shoot, reaches: [[5, 1], [10, 1]], from_turn: 16, until_turn: 32}
  - {actor: archer2, fires: shoot, reaches: [[5, 1], [10, 1]], from_turn: 16, until_turn: 32}
