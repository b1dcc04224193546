# Measured by hand, as docs/performance.md tells; no test depends on a time.
executable('bench-editing', 'bench-editing.c', dependencies: driver)
executable('bench-lanes', 'bench-lanes.c', dependencies: core)
executable('bench-networks', 'bench-networks.c', 'network-cases.c', dependencies: core_deps)
