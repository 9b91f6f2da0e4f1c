description: >
  The player treads on a merge marker, drinks a potion, then springs the hidden trap. The zombie
  that comes through the fire burns. Point at the trap to see what it will cover.
map: |
  #####################
  #...................#
  #...................#
  #...................#
  #...................#
  #...................#
  #...................#
  #...................#
  #####################
player: {at: [3, 4], hp: 12}
actors:
  - {id: zombie, monster: Zombie, at: [18, 4]}
items:
  - {item: merge_marker, at: [4, 4]}
  - {item: potion, at: [6, 4]}
  - {item: fire_trap, at: [10, 4]}
  - {item: potion, at: [7, 2]}
script: [east, east, east, east, east, east, east, wait, northwest, northwest, west, wait, wait,
  wait, wait, wait, wait, wait, wait, wait]
expect:
  - {description: The marker costs two., actor: player, hp: 10, on_turn: 1}
  - {description: A potion gives three., actor: player, hp: 13, on_turn: 3}
  - {description: Each turn on the trap costs one., actor: player, hp: 11, on_turn: 8}
  - {actor: player, hp: 14, on_turn: 11}
  - {actor: zombie, hp: 3, until_turn: 7}
  - {description: The fire does the fighting., actor: zombie, dies: true, by_turn: 20}
