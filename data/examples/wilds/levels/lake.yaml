description: >
  The blue naga keeps its distance, and surfaces only to cast. The purple ones lie hidden while the
  player keeps to the shore. Once the player wades in, they swarm, and their bite is poison.
map: |
  ########################
  ####....##-------#######
  ##......---~~~~~---#####
  #......--~~~~~~~~~---###
  #.....--~~~~~~~~~~~~--##
  #.....-~~~~~~~~~~~~~~--#
  #.....--~~~~~~~~--~~~~-#
  #......-~~~~~~~-..-~~~-#
  #.%....--~~~~~~-.>-~~--#
  ##......--~~~~~~--~~--##
  ##%%.....---~~~~~~---###
  #####......--------#####
  ########################
player: {at: [1, 5], hp: 120}
actors:
  - {id: caster, monster: Naga caster, at: [7, 5]}
  - {id: lurker1, monster: Naga lurker, at: [9, 2], status: [hidden]}
  - {id: lurker2, monster: Naga lurker, at: [11, 6], status: [hidden]}
  - {id: lurker3, monster: Naga lurker, at: [9, 9], status: [hidden]}
script: [east, east, east, east, south, southeast, wait, wait, wait, northeast, wait, wait, wait,
  wait, wait, wait, wait, west, west, wait, wait]
expect:
  - {description: The caster dives., actor: caster, fires: dive, has: hidden, by_turn: 2}
  - {description: It surfaces to cast., actor: caster, fires: surface and cast, lacks: hidden, by_turn: 3}
  - {description: It gives ground., actor: caster, fires: keep_distance, by_turn: 6}
  - {actor: caster, knows: [foe_distance >= 3], until_turn: 21}
  - {description: Up close it only ever gives ground., actor: caster, never_fires: cast, knows: [foe_distance < 4]}
  - {description: The lurkers wait unseen., actor: lurker1, has: hidden, until_turn: 9}
  - {actor: lurker2, has: hidden, until_turn: 9}
  - {actor: lurker3, has: hidden, until_turn: 9}
  - {never_fires: swarm, until_turn: 9}
  - {never_fires: swarm in the deep, until_turn: 9}
  - {actor: player, lacks: poisoned, until_turn: 9}
  - {description: The player wades in., actor: player, reaches: shallow_water, on_turn: 10}
  - {description: They swarm and bite., actor: lurker1, fires: bite, by_turn: 18}
  - {actor: lurker2, fires: bite, by_turn: 18}
  - {actor: lurker3, fires: bite, by_turn: 18}
  - {actor: player, has: poisoned, by_turn: 18}
  - {description: They dive when the player is out again., actor: lurker1, has: hidden, on_turn: 21}
  - {description: The caster never hits its own kind., actor: lurker2, hp: 8, until_turn: 21}
  - {actor: player, survives: true}
