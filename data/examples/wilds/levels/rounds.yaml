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
  - {description: Its right hand takes it south first., actor: golem, reaches: [[1, 9], [6, 11]], on_turn: 8}
  - {description: It crosses a room rather than skirt it., actor: golem, avoids: [[1, 11], [16, 11]]}
  - {description: It comes to every room in turn., actor: golem, reaches: [[11, 9], [16, 11]], on_turn: 16}
  - {actor: golem, reaches: [[18, 5], [22, 7]], on_turn: 27}
  - {actor: golem, reaches: [[11, 1], [16, 3]], on_turn: 40}
  - {description: Then it begins again., actor: golem, reaches: [[1, 1], [6, 3]], on_turn: 48}
  - {actor: golem, reaches: [[1, 9], [6, 11]], on_turn: 56}
