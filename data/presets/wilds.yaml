description: Water, chasms, webs and fire. Monsters use their own senses, remember, and weigh the terrain.

settings:
  sight: shadowcast
  awareness: own_senses
  diagonals: free
  clock: energy
  combat: dice
  blows: immediate
  strikes_need_footing: false
  attacks_reveal: true
  default_mind: hunter
  mind_overrides:
    - {when: [confused], use: staggerer}
    - {when: [helper], use: companion}
  default_floor: floor
  default_wall: wall
  default_door: closed_door
  default_stairs: stairs_down
  pools: [shallow_water, deep_water, rubble, chasm, oil, web, lava]
  pool_share: 14

player:
  abilities: [open_doors]
  launcher: true
  spells: [invisibility, detect_monsters, fire, cold]
  magic: 10

terrain:
  - name: wall
    token: "#"
    color: "#7b8093"
    background: "#3d404d"
    blocks: [sight, shots, corners]
    tags: [handhold]
    ways: []
  - name: floor
    token: "."
    glyph: "·"
    color: "#6c7286"
    background: "#22252e"
    tags: [handhold]
    reacts: {web: web}
  - name: window
    description: Sight and shots pass through it; bodies do not.
    token: "'"
    glyph: "□"
    color: "#99c1f1"
    background: "#26445a"
    blocks: [corners]
    tags: [handhold]
    ways: []
  - name: closed_door
    token: "+"
    color: "#e8a33d"
    background: "#4b3520"
    blocks: [sight, shots, corners]
    ways:
      - {needs: [open_doors], cost: 2, becomes: open_door}
      - {needs: [bash_doors], cost: 3, becomes: broken_door}
    opens: open_door
    reacts: {fire: broken_door}
  - name: open_door
    token: "/"
    color: "#e8a33d"
    background: "#2e2820"
    closes: closed_door
  - name: broken_door
    token: ";"
    color: "#a8763a"
    background: "#2e2820"
  - name: rubble
    token: "%"
    color: "#b3aca0"
    background: "#3a3833"
    blocks: [shots, corners]
    tags: [handhold]
    ways:
      - {needs: [fly]}
      - {needs: [climb], cost: 2}
      - {needs: [dig], cost: 3, becomes: floor}
      - {needs: [walk], cost: 4}
  - name: shallow_water
    token: "-"
    glyph: "~"
    color: "#8cc4f5"
    background: "#1f4a75"
    ways:
      - {needs: [swim]}
      - {needs: [fly]}
      - {needs: [walk], cost: 2}
    conceals: [swim]
    reacts: {cold: ice}
  - name: deep_water
    token: "~"
    glyph: "≈"
    color: "#62a0ea"
    background: "#14305a"
    ways:
      - {needs: [swim]}
      - {needs: [fly]}
    conceals: [swim]
    damage: 2
    spares: [swim, fly]
    reacts: {cold: ice}
  - name: ice
    token: "_"
    glyph: "∙"
    color: "#e3f4ff"
    background: "#4a7088"
    reacts: {fire: shallow_water}
  - name: lava
    token: "^"
    glyph: "≈"
    color: "#ff7800"
    background: "#6b2410"
    ways:
      - {needs: [swim, resist_fire], cost: 2}
      - {needs: [fly]}
    damage: 3d6
    spares: [resist_fire, fly]
    emits: fire
    reacts: {cold: rubble}
  - name: acid
    token: "a"
    glyph: "≈"
    color: "#9ad03a"
    background: "#33501a"
    ways:
      - {needs: [swim, resist_acid], cost: 2}
      - {needs: [fly]}
    damage: 2d4
    spares: [resist_acid, fly]
  - name: oil
    token: "o"
    glyph: "∞"
    color: "#9a7fb0"
    background: "#251c30"
    reacts: {fire: burning_oil}
  - name: burning_oil
    token: "*"
    color: "#ffd35c"
    background: "#a3400e"
    ways:
      - {needs: [resist_fire]}
      - {needs: [fly], cost: 2}
    damage: 1d6
    spares: [resist_fire]
    emits: fire
    decays: floor
    lasts: 4
    reacts: {cold: oil}
  - name: chasm
    token: ":"
    color: "#2f3340"
    background: "#0a0b0e"
    ways:
      - {needs: [fly]}
      - {needs: [climb], beside: handhold}
    damage: 1000
    spares: [fly, climb]
    reacts: {web: web_over_chasm, web_growth: web_over_chasm}
  - name: stone_bridge
    token: "="
    color: "#c9c5bd"
    background: "#55524d"
  - name: rope_bridge
    token: "x"
    glyph: "≡"
    color: "#d9a35f"
    background: "#5a3f22"
    reacts: {fire: burning_bridge}
  - name: burning_bridge
    token: "X"
    glyph: "≡"
    color: "#ffd35c"
    background: "#a3400e"
    ways:
      - {needs: [resist_fire]}
      - {needs: [fly], cost: 2}
    damage: 1d6
    spares: [resist_fire]
    emits: fire
    decays: chasm
    lasts: 2
    reacts: {cold: rope_bridge}
  - name: web
    token: "w"
    glyph: "✳"
    color: "#d8d8e0"
    background: "#34363f"
    tags: [handhold]
    ways:
      - {needs: [walk_webs]}
      - {needs: [walk], cost: 3, becomes: floor}
      - {needs: [fly], cost: 3, becomes: floor}
    reacts: {fire: floor}
  - name: web_over_chasm
    description: It grows over the chasm beside it, and bears only those who walk webs.
    token: "W"
    glyph: "✳"
    color: "#b9b9c6"
    background: "#15161c"
    ways:
      - {needs: [walk_webs]}
      - {needs: [fly], cost: 3, becomes: chasm}
    damage: 1000
    spares: [walk_webs, fly, climb]
    emits: web_growth
    emit_chance: 10
    reacts: {fire: chasm}
  - name: cupboard
    token: "&"
    glyph: "Π"
    color: "#d9a35f"
    background: "#4b3520"
    blocks: [sight, shots, corners]
    ways: []
    container: true
    opens: open_cupboard
  - name: open_cupboard
    token: "u"
    glyph: "⊔"
    color: "#a8763a"
    background: "#2e2820"
    container: true
    closes: cupboard
  - name: stairs_down
    token: ">"
    stairs: true
    color: "#deddda"
    background: "#2c303b"

spells:
  - name: invisibility
    description: Nobody perceives the caster for a while.
    cost: 3
    attack: false
    footprint: target
    inflicts: invisible
    turns: 20
  - name: detect_monsters
    description: Shows the caster every monster for a while.
    cost: 1
    attack: false
    footprint: target
    inflicts: detecting
    turns: 30
  - name: fire
    description: Lights oil and rope, burns webs and melts ice.
    cost: 2
    range: 8
    footprint: blast
    radius: 1
    damage: 1d6
    effect: fire
  - name: cold
    description: Freezes water and puts out fire.
    cost: 2
    range: 8
    footprint: blast
    radius: 1
    damage: 1d4
    effect: cold
  - name: water_bolt
    cost: 1
    range: 8
    footprint: target
    damage: 1d2

rule_sets:
  - name: hunter
    description: Attacks, follows a foe out of sight, searches where the trail ends, then goes back.
    rules:
      - cast
      - shoot
      - strike
      - approach
      - {name: last seen, when: [turns_since_seen <= 100], do: approach, to: last_seen}
      - {when: [turns_since_seen <= 100], do: search}
      - {name: linger, when: [not foes, turns_since_seen <= 5], do: wait}
      - {when: [waypoints], do: patrol}
      - {name: go home, do: approach, to: home}
      - make_way
  - name: pack_hunter
    description: A hunter that first tells its friends.
    rules:
      - strike
      - shout
      - approach
      - {name: last seen, when: [turns_since_seen <= 100], do: approach, to: last_seen}
      - {when: [turns_since_seen <= 100], do: search}
      - {name: linger, when: [not foes, turns_since_seen <= 5], do: wait}
      - {when: [waypoints], do: patrol}
      - {name: go home, do: approach, to: home}
      - make_way
  - name: archer
    description: Shoots from wherever it has a clear line, and holds that place for a while.
    rules:
      - {name: back off, when: [hp_percent < 30, foe_distance <= 2], do: escape}
      - strike
      - shoot
      - {name: lie low, when: [hp_percent < 30, not foes, turns_since_seen <= 20], do: wait}
      - {when: [turns_since_seen <= 20], do: take_aim}
      - approach
      - {name: let friends by, when: [turns_since_seen <= 20], do: make_way}
      - {name: hold, when: [turns_since_seen <= 20], do: wait}
      - {when: [waypoints], do: patrol}
      - {name: go home, do: approach, to: home}
      - make_way
  - name: diver
    description: Keeps its distance under cover, and comes up only to cast.
    rules:
      - {do: keep_distance, nearest: 4}
      - {name: surface and cast, when: [hidden], do: cast}
      - {name: dive, do: hide}
      - strike
      - make_way
  - name: lurker
    description: Stays under until a foe is in the water, then swarms.
    rules:
      - {name: bite, when: [foe_terrain == shallow_water], do: strike}
      - {name: bite in the deep, when: [foe_terrain == deep_water], do: strike}
      - {name: swarm, when: [foe_terrain == shallow_water], do: approach}
      - {name: swarm in the deep, when: [foe_terrain == deep_water], do: approach}
      - {name: dive, do: hide}
      - make_way
  - name: patroller
    description: Walks its rounds until it meets a foe.
    rules:
      - strike
      - approach
      - {name: last seen, when: [turns_since_seen <= 100], do: approach, to: last_seen}
      - patrol
  - name: coward
    description: Fights until it is badly hurt, then runs; cornered, it fights again.
    rules:
      - {when: [hp_percent < 50], do: escape}
      - strike
      - {when: [hp_percent >= 50], do: approach}
      - {name: last seen, when: [hp_percent >= 50], do: approach, to: last_seen}
      - make_way
  - name: companion
    description: Fights for the player, and follows them when there is no fight.
    rules: [cast, shoot, strike, approach, heel]

monsters:
  - name: Orc warrior
    description: Calls the others, then charges.
    token: o
    color: green
    hp: 10
    strength: 4
    armor: 1
    abilities: [open_doors]
    mind: pack_hunter
    experience_value: 10
  - name: Orc archer
    description: Looks for a clear shot, and lets warriors past.
    token: o
    color: yellow
    hp: 6
    strength: 2
    abilities: [open_doors]
    launcher: true
    gives_way: true
    mind: archer
    from_depth: 2
    experience_value: 10
  - name: Naga caster
    description: Never leaves the water, and shows itself only to cast.
    token: "n"
    color: blue
    hp: 8
    strength: 2
    walks: false
    abilities: [swim]
    spells: [water_bolt]
    magic: 1
    gives_way: true
    mind: diver
    from_depth: 2
    experience_value: 20
  - name: Naga lurker
    description: Its bite is poisonous.
    token: "n"
    color: purple
    hp: 8
    strength: 2
    walks: false
    abilities: [swim]
    inflicts: poisoned
    inflict_turns: 3
    mind: lurker
    experience_value: 20
  - name: Giant spider
    description: Climbs along the rim of a chasm, and leaves a web behind it.
    token: S
    color: red
    hp: 8
    strength: 3
    abilities: [climb, walk_webs]
    trail: web
    experience_value: 15
  - name: Hound
    description: Quick and willing to swim, but stopped by a door.
    token: d
    color: brown
    hp: 5
    strength: 3
    speed: 1.5
    abilities: [swim]
    mind: pack_hunter
    experience_value: 8
  - name: Guard
    description: Follows a trail to its end, and opens whatever could hide you.
    token: G
    color: cyan
    hp: 12
    strength: 4
    armor: 2
    abilities: [open_doors]
    from_depth: 2
    experience_value: 12
  - name: Iron golem
    description: Deadly, short-sighted and always on time.
    token: I
    color: silver
    hp: 80
    strength: 30
    armor: 8
    sight: 5
    abilities: [bash_doors, resist_fire]
    mind: patroller
    from_depth: 4
    experience_value: 200
  - name: Acid newt
    description: Swims in acid, but has no hands for a door.
    token: t
    color: lime
    hp: 5
    strength: 2
    abilities: [swim, resist_acid]
    experience_value: 6
  - name: Bog troll
    description: Swims in acid and opens doors.
    token: T
    color: teal
    hp: 16
    strength: 6
    abilities: [swim, resist_acid, open_doors, dig]
    from_depth: 3
    experience_value: 30
  - name: Kobold
    description: Brave only while it is winning.
    token: k
    color: orange
    hp: 8
    strength: 2
    abilities: [open_doors]
    mind: coward
    experience_value: 4
  - name: Harpy
    description: Flies over nearly everything.
    token: H
    color: pink
    hp: 6
    strength: 3
    walks: false
    abilities: [fly]
    experience_value: 12
