harness = static_library('harness', 'findings.c', 'harness.c', 'wilderness.c', dependencies: core_dep)

foreach name : [
  'cheats',
  'breakpoints',
  'clock',
  'combat',
  'detectors',
  'diff',
  'examples',
  'expect',
  'fields',
  'generate',
  'items',
  'keepsake',
  'mind',
  'player',
  'player-minds',
  'primitives',
  'random',
  'scenes',
  'scenes-chase',
  'shrink',
  'skirmish',
  'seek',
  'stairs',
  'steps',
  'stock-minds',
  'stored',
  'sweep',
  'terrain',
  'vary',
  'why',
  'wilderness',
]
  program = executable('test-' + name, 'test-@0@.c'.format(name), link_with: harness, dependencies: core_dep)
  test(name, program, env: test_env, suite: 'engine', timeout: 120)
endforeach
