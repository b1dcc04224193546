core_tests += [
  'examples/qualities',
  'examples/first-steps',
  'examples/growth',
  'examples/contagion',
  'examples/swings',
  'examples/production',
  'examples/archetypes',
  'examples/networks',
]
