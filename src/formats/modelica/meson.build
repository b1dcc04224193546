core_sources += files('library.c')
