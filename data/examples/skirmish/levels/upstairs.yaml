description: >
  These stairs lead to another level of the project, which “next” names. The player takes a bite on
  the way, and carries it down.
map: |
  ###############
  #.....#########
  #.....####....#
  #...........>.#
  #.....####....#
  ###############
player: {at: [3, 3]}
actors:
  - {id: creep, monster: Scope Creep, at: [7, 3]}
next: vault.yaml
script: [east, east, east, east, east, east, east, east, east, east, wait]
expect:
  - {description: It blocks the way and is cut down., actor: creep, dies: true, by_turn: 4}
  - {description: The player goes down hurt., actor: player, hp: 18, reaches: stairs_down, on_turn: 10}
