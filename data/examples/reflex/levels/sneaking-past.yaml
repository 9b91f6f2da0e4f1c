description: >
  A stealthy player is noticed only from three cells away, and an ambusher strikes only what
  comes alongside. Keep to the far wall, and the Goblin never wakes to you.
map: |
  #####################
  #...................#
  #...................#
  #...................#
  #...................#
  #...................#
  #...................#
  #<.................>#
  #####################
player: {at: [1, 7], status: [stealthy]}
actors:
  - {id: sentry, monster: Sentry, at: [7, 5]}
  - {id: goblin, monster: Goblin, at: [13, 2]}
script: [east, east, east, east, east, east, east, east, east, east, east, east, east, east, east,
  east, east, east]
expect:
  - {description: The Sentry notices., actor: sentry, fires: hold still, from_turn: 3, until_turn: 9}
  - {description: Nothing comes within its reach., never_fires: strike}
  - {description: The Goblin never notices., actor: goblin, knows: [not noticed], until_turn: 18}
  - {actor: player, reaches: stairs_down, hp: 20, on_turn: 18}
