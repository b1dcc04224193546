/* What the files that word the findings share. */
#pragma once

#include "expr/number.h"
#include "run/trust.h"

typedef struct {
    const OxModel *model;
    const OxTrial *trial;
    const OxProblem *failure;
    OxTrust *trust;
    OxTopic topic; /* in hand */
    guint n_unlisted;
    guint n_grave;            /* errors and warnings on any topic, listed or not */
    gboolean has_reservation; /* a note limits what the step's figure says */
    /* For the summary: each topic's few words on its gravest finding, or NULL. */
    char *headlines[OX_N_TOPICS];
} OxInquiry;

/* Both add to the topic in hand, and lend the problem to be filled in. Past a number of findings on
 * one topic, the rest are only counted. */
OxProblem *ox_inquiry_raise(OxInquiry *inquiry, OxSeverity severity, OxId element, double value,
                            const char *format, ...) G_GNUC_PRINTF(5, 6);
OxProblem *ox_inquiry_pass(OxInquiry *inquiry, OxId element, double value, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* A report with no findings and no summary yet. */
OxTrust *ox_trust_new_empty(void);

/* Adds the run's failure, which it must have, to the topic in hand, with a headline. */
void ox_inquiry_list_failure(OxInquiry *inquiry);

/* The first for a topic is kept. */
void ox_inquiry_headline(OxInquiry *inquiry, const char *format, ...) G_GNUC_PRINTF(2, 3);

void ox_inquire_step(OxInquiry *inquiry);
void ox_inquire_order(OxInquiry *inquiry);
void ox_inquire_conservation(OxInquiry *inquiry);
void ox_inquire_signs(OxInquiry *inquiry);
void ox_inquire_tables(OxInquiry *inquiry);

static inline const char *ox_inquiry_name(const OxInquiry *inquiry, OxId element)
{
    return ox_model_element(inquiry->model, element)->name;
}

/* A number for a sentence, good until the end of the enclosing block. */
#define OX_SHOWN(value, digits) ox_number_show((char[OX_NUMBER_SIZE]){0}, value, digits)
#define OX_SHOWN_TIME(time) OX_SHOWN(time, 8)
