description: >
  A chaser will not follow you out of its room. The Warden runs the player down, and is
  refused once they stand in the doorway.
map: |
  #######################
  #...........###########
  #...........#####.....#
  #....##.....#####.....#
  #....##.....+,,,+...>.#
  #...........#####.....#
  #.~~........#####.....#
  #~~~~.......###########
  #######################
player: {at: [9, 4]}
actors:
  - {id: warden, monster: Warden, at: [4, 2]}
script: [wait, wait, east, east, east, wait, wait, wait, wait, east, east, east, east, east]
expect:
  - {description: It runs the player down., actor: warden, fires: close_in, reaches: player, by_turn: 7}
  - {description: Its blow is refused., actor: warden, fires: strike, from_turn: 8, until_turn: 9}
  - {actor: player, hp: 20, until_turn: 14}
  - {description: It never leaves its room., actor: warden, reaches: room, until_turn: 14}
  - {actor: player, reaches: [17, 4], on_turn: 14}
