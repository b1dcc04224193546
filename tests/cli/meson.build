foreach name : ['commands', 'dominance', 'marking', 'network', 'scenarios', 'sweep']
  test('cli-' + name,
    executable('test-cli-' + name, 'test-' + name + '.c', dependencies: test_support),
    depends: oxbow_cli, env: test_env, suite: 'cli', protocol: 'tap', timeout: 120)
endforeach
