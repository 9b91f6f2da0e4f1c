preset: skirmish
depth: 2
map: |
  .>
player: {at: [0, 0], mind: brawler}
script: [east]
