# Read before every preset: the numbers, spells, items and rule sets that they share.
preset: wilds                   # for a file that names none

settings:
  stealth_range: 3
  friends_range: 3
  shot_range: 8
  shot_damage: 1d6
  energy_cap: 2
  passes: 2
  critical_chance: 15
  critical_dice: 3
  glancing_damage: 1
  poison_damage: 1
  sight_radius: 20
  safe_distance: 8
  seek_range: 40
  shout_range: 10
  casting_is_free: true
  strikes_need_footing: true
  attacks_reveal: false
  auto_attack: false
  stairs_lead_to: victory
  last_depth: 5
  splits: 16
  split_aspect: 1.25
  smallest_room: 6
  largest_room: 15
  cave_walls: 46
  spawns: 1
  spawns_per_depth: 1
  cells_per_spawn: 200

player: {name: Player, token: "@", color: white, hp: 20, strength: 4}

spells:
  - name: sting
    description: A barb that saps the strength of whoever it hurts.
    cost: 1
    range: 8
    footprint: target
    damage: 1
    less_armor_bonus: true
    weakens: 1
  - name: thunderbolt
    description: A jolt that may knock its victim out.
    cost: 1
    range: 8
    footprint: target
    damage: 2d2
    inflicts: asleep
    inflict_chance: 30
    turns: 2
  - name: dragon_breath
    description: A fireball that grows with the caster's strength.
    cost: 2
    range: 8
    footprint: blast
    radius: 2
    damage: 1d(strength)
    effect: fire
  - name: force_lance
    description: Runs through everyone between the caster and the target.
    cost: 2
    range: 8
    footprint: line
    damage: 2d3
  - name: lux
    description: A flash that leaves everyone near it reeling.
    cost: 3
    range: 8
    footprint: blast
    radius: 3
    damage: 3
    inflicts: confused
    turns: 3
  - name: meteor_strike
    description: A falling rock, and often a second one close by.
    cost: 4
    range: 8
    footprint: blast
    radius: 3
    spread: 3
    repeat_chance: 50
    damage: 3
  - name: heal
    description: Never cast at a foe, so a roll that picks it wastes the chance to cast.
    cost: 2
    range: 0
    attack: false
  - name: circle_of_death
    description: Has no range, so a roll that picks it wastes the chance to cast.
    cost: 2
    range: 0
    attack: false

items:
  - name: potion
    description: Drunk by a player who steps on it.
    token: "+"
    color: "#f66fb8"
    acts: once
    heals: 3
    spawns: 2
    spawns_per_depth: 1
    spawns_extra: 1

rule_sets:
  - name: still
    description: Does nothing.
    rules: []
  - name: chaser
    description: Attacks with whatever reaches, but stays in its room.
    leashed: true
    rules: [cast, shoot, strike, close_in]
  - name: ally
    description: A chaser that is free to leave the room.
    rules: [cast, shoot, strike, close_in]
  - name: ambusher
    description: Keeps still until a foe comes alongside.
    rules: [strike]
  - name: fleer
    description: Backs straight away from the player.
    rules: [flee]
  - name: staggerer
    description: Stumbles about.
    rules: [stagger]
  - name: helper
    description: Fights for the player, and follows them when there is no fight.
    rules: [cast, shoot, strike, close_in, heel]
  - name: off_view
    description: What little happens where the player cannot see.
    rules:
      - beeline
      - {when: [helper], do: heel}
  - name: pursuer
    description: Steps straight at a foe it perceives. Once all have moved, it hits what is in range.
    rules: [step_toward]
    after_moves: [attack_in_range]
  - name: brawler
    description: A player who goes for every foe in sight, then looks for more, then leaves.
    for_player: true
    rules:
      - strike
      - {name: heal, when: [hp_percent < 50], do: approach, to: healing}
      - approach
      - {name: last seen, do: approach, to: last_seen}
      - explore
      - {name: leave, do: approach, to: stairs}
  - name: ranger
    description: A player who shoots, and keeps their distance while they can. They need a launcher.
    for_player: true
    rules:
      # Not every time, or a foe who follows, or who has cover, would be circled for good.
      - {when: [launcher, foe_distance == 2, chance < 50], do: keep_distance, nearest: 3}
      - shoot
      - strike
      - {name: heal, when: [hp_percent < 50], do: approach, to: healing}
      - approach
      - {name: last seen, do: approach, to: last_seen}
      - explore
      - {name: leave, do: approach, to: stairs}
  - name: runner
    description: A player who knows the way to the stairs, and fights only what stands in it.
    for_player: true
    rules:
      - {name: run, do: approach, to: stairs}
      - strike
  - name: explorer
    description: A player who sees all of the level before leaving, and fights what comes alongside.
    for_player: true
    rules:
      - strike
      - {name: heal, when: [hp_percent < 75], do: approach, to: healing}
      - explore
      - {name: leave, do: approach, to: stairs}
