description: >
  A helper never casts a blast that would catch the player. The Apprentice holds its fire
  while the player is beside the Ogre, and lets go once they back away.
map: |
  #####################
  #...................#
  #...................#
  #..............##...#
  #...................#
  #..............##...#
  #...................#
  #...................#
  #####################
player: {at: [10, 4]}
actors:
  - {id: apprentice, monster: Apprentice, at: [3, 2], faction: ally, helper: true}
  - {id: ogre, monster: Ogre, at: [11, 4], mind: ambusher}
script: [wait, wait, wait, southwest, southwest, wait, wait, wait, wait, wait]
expect:
  - {description: It holds its fire., actor: apprentice, never_fires: cast, knows: [spellset], until_turn: 3}
  - {description: Then it lets go., actor: apprentice, fires: cast, from_turn: 4, by_turn: 10}
  - {actor: player, survives: true}
