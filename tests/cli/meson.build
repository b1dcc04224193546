test('commands', executable('test-cli-commands', 'test-commands.c', dependencies: test_support),
  depends: oxbow_cli, env: test_env, suite: 'cli', protocol: 'tap', timeout: 120)

foreach name : ['network', 'data', 'dominance', 'scenarios', 'sweep']
  if fs.exists('test-' + name + '.c')
    test('cli-' + name, executable('test-cli-' + name, 'test-' + name + '.c', dependencies: test_support),
      depends: oxbow_cli, env: test_env, suite: 'cli', protocol: 'tap', timeout: 120)
  endif
endforeach
