description: >
  The bug steps every turn and the zombie every other. The scope creep stays put until the player
  walks past the mouth of its alcove.
map: |
  #####################
  #...................#
  #...................#
  #...................#
  #######.#############
  #######.#############
  #######.#############
  #####################
player: {at: [2, 2]}
actors:
  - {id: bug, monster: Bug, at: [19, 1]}
  - {id: zombie, monster: Zombie, at: [19, 2]}
  - {id: creep, monster: Scope Creep, at: [7, 6]}
script: [wait, wait, wait, wait, east, east, east, east, east, wait, wait, wait, wait]
expect:
  - {description: Four steps in four turns., actor: bug, reaches: [15, 2], on_turn: 4}
  - {description: Two steps in four turns., actor: zombie, reaches: [17, 2], on_turn: 4}
  - {description: "No line of sight, no step.", actor: creep, reaches: [7, 6], until_turn: 6}
  - {description: It comes out., actor: creep, reaches: player, by_turn: 12}
