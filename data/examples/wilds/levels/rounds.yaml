description: >
  With no waypoints, a patrol crosses each room and leaves by the exit that its hand picks. This
  golem comes to every room, in the same order every time. Give it the other hand, and it goes the
  other way round.
map: |
  ########################
  #......####......#######
  #......................#
  #......####......#####.#
  ###.#########'########.#
  ###.######.......#.....#
  ###.######.......'.....#
  ###.######.......#.....#
  ###.#########'######.###
  #......####......###.###
  #....................###
  #......####......#######
  ########################
player: {at: [10, 5], status: [detecting, invisible]}
actors:
  - {id: golem, monster: Iron golem, at: [3, 2], hand: right}
expect:
  - {actor: golem, fires: patrol, until_turn: 60}
  - {description: It comes to every room., actor: golem, reaches: [[11, 1], [16, 3]]}
  - {actor: golem, reaches: [[18, 5], [22, 7]]}
  - {actor: golem, reaches: [[11, 9], [16, 11]]}
  - {actor: golem, reaches: [[1, 9], [6, 11]]}
  - {description: Then it begins again., actor: golem, reaches: [[1, 1], [6, 3]], from_turn: 35}
