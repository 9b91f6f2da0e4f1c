description: >
  Five monsters that differ only in their movement. The player stands still: see who arrives, who
  gets stuck in line, and who never sets out.
monsters:
  - {name: Any, token: a, color: red, hp: 9, strength: 1, movement: any}
  - {name: Straight, token: s, color: green, hp: 9, strength: 1, movement: straight}
  - {name: Diagonal, token: d, color: cyan, hp: 9, strength: 1, movement: diagonal}
  - {name: Horizontal, token: h, color: yellow, hp: 9, strength: 1, movement: horizontal}
  - {name: Stationary, token: t, color: magenta, hp: 9, strength: 1, movement: stationary}
map: |
  ###################
  #.................#
  #.................#
  #.................#
  #.................#
  #.................#
  #.................#
  #.................#
  #.................#
  #.................#
  ###################
player: {at: [9, 5]}
actors:
  - {id: any, monster: Any, at: [2, 2]}
  - {id: straight, monster: Straight, at: [14, 2]}
  - {id: diagonal, monster: Diagonal, at: [1, 7]}
  - {id: horizontal, monster: Horizontal, at: [16, 9]}
  - {id: stationary, monster: Stationary, at: [9, 1]}
expect:
  - {description: It cuts the corner., actor: any, reaches: [5, 5], on_turn: 3}
  - {actor: any, reaches: player, by_turn: 6}
  - {description: It takes the longer axis first., actor: straight, reaches: [11, 2], on_turn: 3}
  - {actor: straight, reaches: player, by_turn: 7}
  - {description: In the player's row it has no move left., actor: diagonal, reaches: [3, 5], from_turn: 2, until_turn: 10}
  - {description: It stops in the player's column., actor: horizontal, reaches: [9, 9], from_turn: 7, until_turn: 10}
  - {actor: stationary, reaches: [9, 1], until_turn: 10}
