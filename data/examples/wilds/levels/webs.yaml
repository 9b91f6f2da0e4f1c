description: >
  Two spiders climb round the rim of the chasm, and the webs that they leave grow out across it. The
  two that wake later walk straight over.
map: |
  ########################
  #########::::::#########
  ###...##::::::::##...###
  ##.....::::::::::.....##
  #......::::::::::......#
  #......::::::::::......#
  #......::::::::::....>.#
  #......::::::::::......#
  #......::::::::::......#
  ##.....::::::::::.....##
  ###...##::::::::##...###
  #########::::::#########
  ########################
player: {at: [19, 6], hp: 300}
actors:
  - {id: first, monster: Giant spider, at: [6, 4]}
  - {id: second, monster: Giant spider, at: [6, 8]}
  - {id: late1, monster: Giant spider, at: [2, 6], status: [{asleep: 28}]}
  - {id: late2, monster: Giant spider, at: [1, 5], status: [{asleep: 28}]}
script: [wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait,
  wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait,
  wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait]
expect:
  - {description: The first two go by the rim., actor: first, reaches: [[10, 1], [13, 2]], by_turn: 9}
  - {actor: second, reaches: [[10, 10], [13, 11]], by_turn: 9}
  - {avoids: [[10, 4], [13, 8]], until_turn: 28}
  - {actor: first, fires: strike, by_turn: 18}
  - {actor: second, fires: strike, by_turn: 18}
  - {description: They leave webs behind., cell: [6, 4], becomes: web, on_turn: 1}
  - {description: The middle is still open., cell: [11, 6], becomes: chasm, until_turn: 4}
  - {description: The webs grow across it., cell: [11, 6], becomes: web_over_chasm, by_turn: 36}
  - {description: The late ones cross there., actor: late1, reaches: [[11, 4], [12, 8]], knows: [terrain == web_over_chasm]}
  - {actor: late2, reaches: [[11, 4], [12, 8]], knows: [terrain == web_over_chasm]}
  - {description: They go straight over., actor: late1, reaches: player, by_turn: 45}
  - {actor: player, survives: true}
