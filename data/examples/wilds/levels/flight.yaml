description: >
  Both kobolds are hurt. The one in the hall could back into the dead end, or dash past the player's
  elbow. It does neither, and swings wide for the corridor. The other is cornered, and fights.
map: |
  ########################
  ##########.#############
  ##########.#############
  ##########.#############
  #######.......##########
  ####..........##########
  #######.......##########
  #######...............##
  #######.......#######.##
  #####################.##
  ###......############.##
  ###.>.................##
  ########################
player: {at: [10, 3], hp: 40}
actors:
  - {id: runner, monster: Kobold, at: [8, 5], hp: 3}
  - {id: cornered, monster: Kobold, at: [10, 2], hp: 3}
script: [wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait]
expect:
  - {actor: runner, fires: escape, knows: [hp_percent < 50], until_turn: 12}
  - {description: Not into the dead end., actor: runner, avoids: [[4, 5], [6, 5]]}
  - {description: Not past the elbow., actor: runner, avoids: player}
  - {description: Down the corridor., actor: runner, reaches: [17, 7]}
  - {description: The other has no way out., actor: cornered, never_fires: escape}
  - {description: So it fights., actor: cornered, fires: strike, knows: [hp_percent < 50], until_turn: 12}
  - {actor: player, hp_at_most: 39, by_turn: 12}
