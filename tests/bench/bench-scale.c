/* How time and memory grow from a chain of 10,000 stocks to one ten times as long. The two take
 * turns, so that both meet the same load. Every figure is of a whole command. */
#include "harness.h"

#include <math.h>

#define SHORT_CHAIN 10000
#define LONG_CHAIN 100000
#define TARGET 12
#define ROUNDS 3

typedef struct {
    char *vensim, *saved;
} Chain;

static Chain write_chain(guint n_stocks)
{
    g_autofree char *name = g_strdup_printf("chain-%u.oxbow", n_stocks);
    return (Chain){bench_write_chain(n_stocks), bench_scratch_file(name)};
}

static void clear_chain(Chain *chain)
{
    g_free(chain->vensim);
    g_free(chain->saved);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Chain, clear_chain)

static BenchCost cost_of(const char *command, const char *file, const char *first,
                         const char *second)
{
    return bench_command((const char *[]){bench_cli(), command, file, first, second, NULL}, NULL);
}

/* A run that stops where it starts has read, checked and compiled the model. */
static BenchCost open_vensim(const Chain *chain)
{
    return cost_of("run", chain->vensim, "--var=s1", "--stop=0");
}

static BenchCost run(const Chain *chain)
{
    return cost_of("run", chain->vensim, "--var=s1", NULL);
}

static BenchCost list_loops(const Chain *chain)
{
    return cost_of("loops", chain->vensim, "--max=1000000", NULL);
}

static BenchCost save(const Chain *chain)
{
    return cost_of("convert", chain->vensim, chain->saved, NULL);
}

static BenchCost open_saved(const Chain *chain)
{
    return cost_of("run", chain->saved, "--var=s1", "--stop=0");
}

static void keep_least(BenchCost *least, BenchCost cost)
{
    least->processor_ms = fmin(least->processor_ms, cost.processor_ms);
    least->megabytes = fmin(least->megabytes, cost.megabytes);
}

int main(void)
{
    static const struct {
        const char *title;
        BenchCost (*measure)(const Chain *chain);
    } works[] = {
        {"A chain of 100,000 stocks against 10,000: open", open_vensim},
        {"  open and run", run},
        {"  open and list every loop", list_loops},
        {"  open and save", save},
        {"  open what was saved", open_saved},
    };
    g_auto(Chain) short_chain = write_chain(SHORT_CHAIN), long_chain = write_chain(LONG_CHAIN);

    for (guint i = 0; i < G_N_ELEMENTS(works); i++) {
        BenchCost small = {NAN, NAN, NAN}, large = small;
        for (guint round = 0; round < ROUNDS; round++) {
            keep_least(&small, works[i].measure(&short_chain));
            keep_least(&large, works[i].measure(&long_chain));
        }
        bench_row(works[i].title, "ms", large.processor_ms, small.processor_ms, TARGET);
        bench_row("    peak memory", "MB", large.megabytes, small.megabytes, TARGET);
    }
    return 0;
}
