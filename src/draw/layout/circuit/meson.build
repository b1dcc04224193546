core_sources += files('layout.c')
