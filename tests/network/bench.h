/* Runs of networks for tests. Their texts are those of support/netlist.h, in which node 0 is the
 * ground, the open air, the frame or 293.15 K, according to the port. */
#pragma once

#include "network/transient.h"

typedef struct {
    OxModel *model;
    GPtrArray *problems;
    OxNetwork *network; /* NULL if it does not compile, and so is the transient */
    double *numbers;
    OxTransient *transient;
} Bench;

/* The defaults, from time 0; and with a cold start. */
OxSolverSettings until(double stop);
OxSolverSettings cold_until(double stop);

Bench *bench_new(const char *netlist, OxSolverSettings settings);
void bench_free(Bench *bench);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Bench, bench_free)

guint bench_column(const Bench *bench, const char *variable);
guint bench_number(const Bench *bench, const char *part, const char *key);

/* These fail the test if the network cannot be solved. */
double value_at(Bench *bench, double time, const char *variable);
double steady_value(const Bench *bench, const char *variable);

/* The greatest distance of a variable from a function of time, over 200 rows to the stop. */
double greatest_miss(const char *netlist, OxSolverSettings settings, const char *variable,
                     double (*exact)(double time));

/* Fails the test unless compiling or running fails with these words, and marks just these parts. */
void assert_blames(const char *netlist, OxSolverSettings settings, const char *words,
                   const char *parts);

#define assert_near(value, expected, tolerance)                                                    \
    G_STMT_START                                                                                   \
    {                                                                                              \
        double value_ = (value), expected_ = (expected);                                           \
        if (!(fabs(value_ - expected_) <= (tolerance)))                                            \
            g_test_fail_printf("line %d: %s is %.12g, not %.12g", __LINE__, #value, value_,        \
                               expected_);                                                         \
    }                                                                                              \
    G_STMT_END
