description: The door comes before the acid, and the long way is a ring.
map: |
  #############
  #...........#
  #.#########.#
  #.#########.#
  #.#########.#
  #.#########.#
  #...'aaa'...#
  #...'aaa'...#
  #...+aaaa...#
  #############
player: {at: [9, 7], hp: 300}
actors:
  - {id: newt, monster: Acid newt, at: [1, 6]}
  - {id: guard, monster: Guard, at: [1, 7]}
  - {id: troll, monster: Bog troll, at: [2, 7], status: [{asleep: 14}]}
settings: {awareness: always}
expect:
  - {actor: newt, avoids: acid}
  - {actor: guard, avoids: acid}
  - {actor: newt, reaches: [6, 1], by_turn: 10}
  - {actor: guard, reaches: [6, 1], by_turn: 11}
  - {actor: newt, fires: strike, by_turn: 24}
  - {actor: guard, reaches: [[9, 5], [11, 8]], by_turn: 24}
  - {cell: [4, 8], becomes: open_door, from_turn: 15, by_turn: 17}
  - {actor: troll, reaches: acid, by_turn: 19}
  - {actor: troll, avoids: [[1, 1], [11, 5]]}
  - {actor: troll, fires: strike, by_turn: 28}
