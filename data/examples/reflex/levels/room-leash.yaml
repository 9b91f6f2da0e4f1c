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
