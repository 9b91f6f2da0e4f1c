description: The golem has no waypoints, and the player crosses its round from one nook to another.
settings: {stairs_lead_to: nowhere}
map: |
  ###################
  #....#########....#
  #.................#
  #....#########....#
  ##.#############.##
  ##.####.....####.##
  ##.####.####.###.##
  ##.#####.#######.##
  #....###.#####....#
  #.................#
  #....#####.###....#
  ###########.#######
  ############.######
  ###########>#######
  ###################
player: {at: [8, 5]}
actors:
  - {id: golem, monster: Iron golem, at: [8, 2]}
script: [{cast: detect_monsters}, southwest, southeast, south, southeast, southeast, southeast, southeast,
  southwest]
expect:
  - {actor: golem, fires: patrol, knows: [not noticed], until_turn: 60}
  - {actor: golem, reaches: [[14, 1], [17, 3]]}
  - {actor: golem, reaches: [[14, 8], [17, 10]]}
  - {actor: golem, reaches: [[1, 8], [4, 10]]}
  - {actor: golem, reaches: [[1, 1], [4, 3]]}
  - {actor: golem, reaches: [9, 9]}
  - {actor: player, reaches: [9, 9], has: detecting}
  - {actor: player, reaches: stairs_down, hp: 20, on_turn: 60}
