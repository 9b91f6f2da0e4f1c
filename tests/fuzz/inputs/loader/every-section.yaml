preset: reflex
settings: {shot_range: 5, diagonals: no_corners, mind_overrides: [{when: [confused], use: sly}]}
terrain:
  - &reeds {name: reeds, token: '"', color: olive, ways: [{needs: [walk], cost: 2}], reacts: {fire: room}}
  - {<<: *reeds, name: 苔, token: 🌿, damage: 1d4+1, emits: fire}
spells: [{name: spark, cost: 1, range: 4, footprint: blast, radius: 1, damage: 2}]
monsters:
  - {name: Imp, token: i, hp: 7, speed: 1.5, launcher: yes, mind: sly, spells: spark, magic: 2}
rule_sets:
  - name: sly
    rules:
      - {name: back off, when: [foe_distance <= 2, not pinned], do: flee}
      - cast
      - {do: take_aim, nearest: 2, farthest: 4}
      - patrol
legend: {w: water}
map: |
  #######
  #."🌿w>#
  #.....#
dark: |
  .xx
player: {at: [1, 1], status: [{stealthy: 2}]}
actors:
  - {id: a, monster: Imp, at: [5, 2], waypoints: [[2, 2], [4, 2]], rolls: [7]}
items: [{name: spikes, acts: on_entry, damage: 1}, {item: spikes, at: [1, 2]}]
seed: 3
script: [south, {hp: 3}, {shoot: a}, wait]
expect:
  - {actor: a, fires: cast, by_turn: 3}
  - {actor: player, reaches: [[1, 1], [2, 2]]}
