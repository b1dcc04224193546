netlist = static_library('test-netlist', 'netlist.c', dependencies: core)

foreach name : ['circuits', 'domains', 'laws', 'methods', 'random', 'starts']
  test('solver-' + name,
    executable('test-network-' + name, 'test-' + name + '.c', link_with: netlist,
      dependencies: core),
    env: test_env, suite: 'network', protocol: 'tap', timeout: 120)
endforeach
