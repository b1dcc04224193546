core_tests += [
  'examples/qualities',
  'examples/first-steps',
  'examples/growth',
  'examples/contagion',
  'examples/swings',
  'examples/production',
]
foreach name : ['archetypes', 'networks']
  if fs.exists('test-' + name + '.c')
    core_tests += 'examples' / name
  endif
endforeach
