description: >
  Where the stairs of Upstairs lead. A setting makes its own stairs win the game, past a crab that
  guards only its row.
settings: {stairs_lead_to: victory}
map: |
  ###############
  ###.........###
  #.............#
  #.............#
  #.............#
  ###....>....###
  ###############
player: {at: [7, 1]}
actors:
  - {id: crab, monster: Hermit Crab, at: [13, 3]}
items:
  - {item: potion, at: [7, 2]}
script: [south, south, south, south]
expect:
  - {description: The crab is too late., actor: player, hp: 20, until_turn: 4}
  - {actor: crab, fires: step_toward, by_turn: 1}
  - {actor: player, reaches: stairs_down, on_turn: 4}
