core_sources += files(
  'axis.c',
  'chart.c',
  'figure.c',
  'grid.c',
  'legend.c',
  'overlays.c',
  'painter.c',
  'phase-chart.c',
  'points-chart.c',
  'readout.c',
  'scene.c',
  'table.c',
  'time-chart.c',
  'trace.c',
)
foreach part : ['plane']
  if fs.is_dir(part)
    subdir(part)
  endif
endforeach
