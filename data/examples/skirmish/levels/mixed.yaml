description: >
  Skirmish movers under the energy clock, on wilds terrain. Speed 2 now means two steps a turn. The
  flier crosses the chasm, and the walker, who plans nothing, stops at its edge.
preset: wilds
settings: {default_mind: pursuer, awareness: line_of_sight, combat: flat}
monsters:
  - {name: Race Condition, token: r, color: yellow, hp: 4, strength: 1, speed: 2}
  - {name: Moth, token: m, color: cyan, hp: 2, strength: 1, movement: straight, abilities: [fly]}
  - {name: Zombie, token: z, color: green, hp: 3, strength: 2, speed: 0.5, movement: straight}
map: |
  ####################
  #...--~~~--........#
  #....-----.........#
  #..................#
  #........::........#
  #.......:::........#
  #......::::........#
  #......:::...%%....#
  ####################
player: {at: [3, 3]}
actors:
  - {id: racer, monster: Race Condition, at: [17, 3]}
  - {id: moth, monster: Moth, at: [14, 5]}
  - {id: zombie, monster: Zombie, at: [13, 4]}
expect:
  - {description: Six steps in three turns., actor: racer, reaches: [11, 3], on_turn: 3}
  - {description: It flies., actor: moth, reaches: chasm, by_turn: 5}
  - {description: It stops at the edge., actor: zombie, reaches: [11, 4], from_turn: 5, until_turn: 10}
  - {actor: racer, fires: attack_in_range, by_turn: 8}
