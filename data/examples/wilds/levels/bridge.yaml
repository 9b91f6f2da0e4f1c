description: >
  Orcs in a gallery see the player through its windows, out on the bridge. The warriors run for
  the far end, blind on the way, and file across. The archers take the windows and shoot.
map: |
  ########################
  #...#::::::::::::::#####
  #...#:::::::::::::::#..#
  ##..':::::::::::::::#..#
  ##..#:::::::::::::::'..#
  ##..'::::::::::::::##..#
  ##..#::::::::::::::###+#
  ##..#::::::::::::::#...#
  ##..#::::::::::::::#...#
  ##...===============.>.#
  #####::::::::::::::#...#
  ######::::::::::::######
  ########################
player: {at: [14, 9], hp: 200}
actors:
  - {id: warrior1, monster: Orc warrior, at: [3, 4]}
  - {id: warrior2, monster: Orc warrior, at: [2, 3]}
  - {id: warrior3, monster: Orc warrior, at: [1, 1]}
  - {id: archer1, monster: Orc archer, at: [2, 2]}
  - {id: archer2, monster: Orc archer, at: [3, 1]}
script: [west, west, west, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait,
  wait]
expect:
  - {description: A warrior sees the player and calls the rest., fires: shout, by_turn: 3}
  - {actor: warrior1, knows: [noticed], reaches: [[2, 3], [3, 5]], by_turn: 3}
  - description: The warriors run on out of sight, and nobody holds them up.
    actor: warrior1
    fires: last seen
    knows: [not noticed]
    reaches: [[2, 7], [3, 8]]
    by_turn: 5
  - {actor: warrior2, fires: last seen, knows: [not noticed], reaches: [[2, 7], [3, 8]], by_turn: 7}
  - {actor: warrior3, fires: last seen, knows: [not noticed], reaches: [[2, 7], [3, 8]], by_turn: 8}
  - {description: They file onto the bridge., actor: warrior1, reaches: stone_bridge, on_turn: 16}
  - {actor: warrior2, reaches: stone_bridge, on_turn: 16}
  - {actor: warrior3, reaches: stone_bridge, on_turn: 16}
  - {fires: strike, reaches: player, by_turn: 14}
  - {description: The archers look for a clear shot., actor: archer1, fires: take_aim, by_turn: 4}
  - {actor: archer2, fires: take_aim, by_turn: 4}
  - description: They shoot through the windows, and stay off the bridge.
    actor: archer1
    fires: shoot
    reaches: [[2, 1], [3, 6]]
    on_turn: 16
  - {actor: archer2, fires: shoot, reaches: [[2, 1], [3, 6]], on_turn: 16}
  - {actor: archer1, avoids: stone_bridge}
  - {actor: archer2, avoids: stone_bridge}
  - {actor: player, survives: true}
