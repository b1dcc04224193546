#include "sim/lanes/engines.h"

extern const OxEngine ox_engine_plain, ox_engine_avx2, ox_engine_avx512;

static const OxEngine *const engines[] = {
    &ox_engine_plain,
#ifdef __x86_64__
    &ox_engine_avx2,
    &ox_engine_avx512,
#endif
};

guint ox_engine_count(void)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq") &&
        __builtin_cpu_supports("avx512vl"))
        return 3;
    if (__builtin_cpu_supports("avx2"))
        return 2;
#endif
    return 1;
}

const OxEngine *ox_engine_at(guint index)
{
    return engines[index];
}
