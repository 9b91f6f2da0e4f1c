description: >
  The sentry has a clear shot across the chasm, and walks the long way round instead. One of its
  rules has a mistake in it, which the tutorial finds and mends.
map: |
  ####################
  #......:::::.......#
  #......:::::.......#
  #......:::::.......#
  #......:::::...#...#
  #..#...:::::...#...#
  #..#...:::::.......#
  #......:::::.......#
  #......=====.......#
  #......:::::.......#
  ####################
rule_sets:
  - name: sentry
    description: Meant to shoot whatever it can hit, and to move only when it cannot.
    rules:
      - strike
      - {name: snipe, when: [foe_distance <= 4], do: shoot}
      - approach
monsters:
  - {name: Sentry, token: s, color: yellow, hp: 6, strength: 2, launcher: true, mind: sentry}
player: {at: [6, 2], hp: 60}
actors:
  - {id: sentry, monster: Sentry, at: [13, 2]}
script: [wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait]
expect:
  - {actor: sentry, avoids: chasm}
  - {description: It shoots in the end., actor: sentry, fires: snipe}
