description: Rooms and passages. Monsters remember nothing, and react only to what the player can see.

settings:
  sight: rooms
  awareness: player_view
  diagonals: same_region
  clock: energy
  combat: dice
  blows: queued
  default_mind: chaser
  mind_overrides:
    - {when: [not in_view], use: off_view}
    - {when: [confused], use: staggerer}
    - {when: [helper], use: helper}
    - {when: [ally, mind == chaser], use: ally}
  default_floor: room
  default_wall: wall
  default_passage: passage
  default_door: door
  default_stairs: stairs_down
  pools: [water]
  pool_share: 4

terrain:
  - name: wall
    token: "#"
    color: "#7b8093"
    background: "#3d404d"
    blocks: [sight, shots, corners]
    ways: []
  - name: room
    token: "."
    glyph: "·"
    color: "#6c7286"
    background: "#22252e"
    region: room
    leash: inside
  - name: passage
    token: ","
    glyph: "░"
    color: "#5f5847"
    background: "#26231d"
    region: passage
    flood: none
    leash: outside
  - name: door
    token: "+"
    color: "#e8a33d"
    background: "#4b3520"
    region: door
    flood: stops
    leash: outside
  - name: water
    token: "~"
    color: "#62a0ea"
    background: "#173a66"
    region: room
    ways:
      - {needs: [swim]}
  - name: stairs_up
    token: "<"
    color: "#deddda"
    background: "#2c303b"
    region: room
  - name: stairs_down
    token: ">"
    stairs: true
    color: "#deddda"
    background: "#2c303b"
    region: room

monsters:
  - name: Goblin
    description: The plain chaser, to measure the others by.
    token: g
    color: green
    hp: 6
    strength: 4
    experience_value: 5
  - name: Jackal
    description: Quick, so it gets a third action every second turn.
    token: j
    color: yellow
    hp: 3
    strength: 2
    speed: 1.5
    experience_value: 3
  - name: Ogre
    description: Acts every other turn, and hits hard when it does.
    token: O
    color: brown
    hp: 18
    strength: 10
    armor: 2
    speed: 0.5
    experience_value: 25
  - name: Slinger
    description: Shoots whenever it has a clear line.
    token: s
    color: orange
    hp: 4
    strength: 2
    launcher: true
    experience_value: 8
  - name: Hexer
    description: Picks a spell at random, and loses the chance when it picks heal.
    token: h
    color: magenta
    hp: 5
    strength: 2
    spells: [sting, thunderbolt, heal]
    magic: 2
    experience_value: 12
  - name: Drake
    description: Breathes fire, whoever else is standing near.
    token: D
    color: red
    hp: 16
    strength: 6
    armor: 2
    spells: [dragon_breath]
    magic: 2
    experience_value: 40
  - name: Lurker
    description: Waits for something to walk past.
    token: L
    color: purple
    hp: 10
    strength: 8
    mind: ambusher
    experience_value: 15
  - name: Marsh snake
    description: Crosses water that stops the player.
    token: S
    color: cyan
    hp: 5
    strength: 4
    abilities: [swim]
    experience_value: 7
  - name: Cutpurse
    description: Runs from the player without looking where it goes.
    token: c
    color: blue
    hp: 4
    strength: 1
    mind: fleer
    experience_value: 6
  - name: Bat
    description: Fast and aimless.
    token: b
    color: gray
    hp: 2
    strength: 2
    speed: 2
    mind: staggerer
    experience_value: 2
