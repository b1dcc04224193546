core_sources += files(
  'clock.c',
  'cuts.c',
  'errand.c',
  'signs.c',
  'held.c',
  'inside.c',
  'starts.c',
  'stepwise.c',
  'trial.c',
  'trust-step.c',
  'trust-structure.c',
  'trust.c',
  'watch.c',
  'overrides.c',
  'plan.c',
  'playback.c',
  'preview.c',
  'run.c',
  'session.c',
  'sliders.c',
  'table-input.c',
  'track.c',
  'worker.c',
)
subdir('dominance')
subdir('fit')
subdir('plane')
subdir('scenarios')
subdir('sweep')
subdir('network')
foreach folder : ['checks', 'predictions']
  if fs.exists(folder / 'meson.build')
    subdir(folder)
  endif
endforeach
