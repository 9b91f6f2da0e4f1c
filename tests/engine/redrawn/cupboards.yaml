description: A tall room with cupboards along the walls and in the middle, and two pursuers.
settings: {stairs_lead_to: nowhere}
map: |
  ##########
  ####.#####
  ####.#####
  ####.#####
  ####.#####
  ####.#####
  ##......##
  #&......&#
  ##...&..##
  #&......&#
  ##......##
  ###.######
  ###.....>#
  ##########
player: {at: [4, 6]}
actors:
  - {id: guard1, monster: Guard, at: [4, 2]}
  - {id: guard2, monster: Guard, at: [4, 1]}
script: [south, {cast: invisibility}, south, south, southwest, south, southeast, east, east, east, east]
expect:
  - {actor: guard1, fires: approach, knows: [noticed], on_turn: 1}
  - {actor: guard1, knows: [searched >= 2], by_turn: 20}
  - {actor: guard2, knows: [searched >= 2], by_turn: 20}
  - {cell: [1, 7], becomes: open_cupboard}
  - {cell: [1, 9], becomes: open_cupboard}
  - {cell: [5, 8], becomes: open_cupboard}
  - {cell: [8, 7], becomes: open_cupboard}
  - {cell: [8, 9], becomes: open_cupboard}
  - {fires: search, on_turn: 11}
  - {actor: player, reaches: stairs_down, hp: 20, on_turn: 11}
