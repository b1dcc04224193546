app_sources += files(
  'evaluation.c',
  'inspect-network.c',
  'inspect-part-kind.c',
  'inspect-part-numbers.c',
  'inspect-variables.c',
  'laws.c',
  'pages.c',
  'stop-follower.c',
  'time-form.c',
)
