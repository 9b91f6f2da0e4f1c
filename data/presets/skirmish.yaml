description: A quick brawl down five depths. Monsters come straight at a player they can see, and every blow lands.

suggested_by: [movement, attack_range, experience_value]

settings:
  sight: rays
  sight_radius: 7
  awareness: line_of_sight
  diagonals: free
  clock: fraction
  combat: flat
  blows: immediate
  auto_attack: true
  default_mind: pursuer
  mind_overrides:
    - {when: [confused], use: staggerer}
  stairs_lead_to: next_depth
  default_floor: floor
  default_wall: wall
  default_stairs: stairs_down
  splits: 4
  spawns: 3
  spawns_per_depth: 2
  cells_per_spawn: 0

player: {hp: 20, strength: 2}

terrain:
  - name: wall
    token: "#"
    color: "#7b8093"
    background: "#3d404d"
    blocks: [sight, shots, corners]
    ways: []
  - name: floor
    token: "."
    glyph: "·"
    color: "#6c7286"
    background: "#22252e"
  - name: stairs_down
    token: ">"
    color: "#deddda"
    background: "#2c303b"
    stairs: true

monsters:
  - name: Bug
    description: Dies to any blow, but seldom comes alone.
    token: b
    color: red
    hp: 1
    strength: 1
    experience_value: 5
    death_message: It was only a small bug. There were just so many of them.
  - name: Scope Creep
    description: Takes two blows, and hits back hard in between.
    token: s
    color: yellow
    hp: 3
    strength: 2
    experience_value: 10
    death_message: One more feature, it said. Then one more.
  - name: Zombie
    description: Moves every other turn, and never on a diagonal.
    token: z
    color: green
    hp: 3
    strength: 2
    speed: 0.5
    movement: straight
    experience_value: 15
    death_message: Caught by something that moves at half your speed.
  - name: Hermit Crab
    description: Scuttles east and west, and waits for the player to cross its row.
    token: H
    color: red
    hp: 2
    strength: 2
    movement: horizontal
    experience_value: 20
    unique: true
    death_message: Pinched, sideways.

items:
  - name: fire_trap
    description: The merge conflict. Unseen until it is stepped on, and then it burns for good.
    token: "^"
    color: "#ff7800"
    acts: each_turn
    damage: 1
    hidden: true
    warns_within: 2
    area_width: 5
    area_height: 3
    area_spread: 7
    area_damage: 1
    wall_color: "#e01b24"
    warning: The air smells of smoke. A merge conflict is near.
    message: A merge conflict bursts into flame!
    death_message: Burnt up in a merge conflict that nobody resolved.
    spawns: 1
  - name: merge_marker
    description: Hurts on each step onto it, and marks the cells around.
    token: X
    color: red
    acts: on_entry
    damage: 2
    area_width: 3
    area_height: 3
    message: The merge marker flares.
    death_message: Stepped on a merge marker once too often.
    spawns: 1
    on_request: true
