bench = static_library('test-network-bench', 'bench.c', dependencies: test_support)

foreach name : ['circuits', 'domains', 'laws', 'methods', 'random', 'starts']
  test('solver-' + name,
    executable('test-network-' + name, 'test-' + name + '.c', link_with: bench,
      dependencies: test_support),
    env: test_env, suite: 'network', protocol: 'tap', timeout: 120)
endforeach
