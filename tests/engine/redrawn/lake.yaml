description: The player is on an island, and the nagas are all round it.
map: |
  #################
  #~~~~~~~~~~~~~~~#
  #~~~~~~~~~~~~~~~#
  #~~~~~~~~~~~~~~~#
  #~~~~-------~~~~#
  #~~~~-.....-~~~~#
  #~~~~-.....-~~~~#
  #~~~~-.....-~~~~#
  #~~~~-------~~~~#
  #~~~~~~~~~~~~~~~#
  #~~~~~~~~~~~~~~~#
  #################
player: {at: [8, 6], hp: 200}
actors:
  - {id: caster, monster: Naga caster, at: [11, 6]}
  - {id: lurker1, monster: Naga lurker, at: [8, 9]}
  - {id: lurker2, monster: Naga lurker, at: [2, 2]}
script: [wait, wait, wait, wait, west, west, wait, wait, west]
expect:
  - {actor: caster, fires: keep_distance, on_turn: 1}
  - {actor: caster, fires: dive, has: hidden, by_turn: 3}
  - {actor: caster, fires: surface and cast, lacks: hidden, by_turn: 4}
  - {actor: caster, knows: [foe_distance >= 4], from_turn: 2, until_turn: 16}
  - {actor: lurker1, has: hidden, reaches: [8, 9], until_turn: 8}
  - {actor: lurker2, has: hidden, reaches: [2, 2], until_turn: 8}
  - {actor: lurker1, fires: bite, by_turn: 14}
  - {actor: lurker2, fires: bite, by_turn: 14}
  - {actor: player, has: poisoned, from_turn: 9, by_turn: 16}
