foreach name : ['assist', 'json', 'limits', 'merging', 'problems', 'spellings', 'wilds-problems']
  program = executable('test-' + name, 'test-@0@.c'.format(name), 'texts.c', dependencies: core_dep)
  test(name, program, env: test_env, suite: 'format', timeout: 240)
endforeach

schema_python = find_program('python3', required: false, disabler: true)
test(
  'schema',
  schema_python,
  args: [files('test-schema.py'), json_schema, meson.project_source_root() / 'data'],
  suite: 'format',
  timeout: 120,
)
