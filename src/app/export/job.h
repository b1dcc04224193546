/* One thing to export, with its own copy of all that it needs, so that a thread can write it while
 * the user goes on. */
#pragma once

#include "app/canvas/canvas.h"
#include "draw/figure.h"

typedef enum {
    OX_SUBJECT_DIAGRAM,
    OX_SUBJECT_SELECTION,
    OX_SUBJECT_LOOP,
    OX_SUBJECT_CHART,
    OX_SUBJECT_LINKS,
    OX_SUBJECT_LOOP_TABLE,
    OX_SUBJECT_MODEL,
    OX_N_SUBJECTS,
} OxSubject;

static inline gboolean ox_subject_is_table(OxSubject subject)
{
    return subject == OX_SUBJECT_LINKS || subject == OX_SUBJECT_LOOP_TABLE;
}

static inline gboolean ox_subject_is_picture(OxSubject subject)
{
    return subject < OX_SUBJECT_LINKS;
}

typedef struct OxExportJob OxExportJob;

/* `place` counts from 0 among the views, the document's loops or the charts. */
OxExportJob *ox_export_job_new(OxDocument *document, OxCanvas *canvas, OxSubject subject,
                               guint place, gboolean transparent);
void ox_export_job_free(OxExportJob *job);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxExportJob, ox_export_job_free)

OxSubject ox_export_job_subject(const OxExportJob *job);

/* Of a table: a GStrv for each row. The caller frees the array. */
GPtrArray *ox_export_job_rows(const OxExportJob *job, GError **error);

/* Of the model: what other programs will read differently. The caller frees the list. */
GPtrArray *ox_export_job_differences(const OxExportJob *job);

/* Of a subject that is no table. The job must outlast it. */
OxFigure *ox_export_job_figure(const OxExportJob *job, GError **error);

/* Whether a file of this name would hold the model as XMILE or Modelica. */
gboolean ox_export_names_model(const char *file_name);

/* Takes over the job, and replaces the file whole or not at all. The result is a GTask's pointer: a
 * list of warnings for the caller to free. */
void ox_export_job_write(OxExportJob *job, const char *path, GAsyncReadyCallback done,
                         gpointer data);
