/* Adding, removing and ordering the levels of a document. Each call is one undo step. Lists of
 * indices are GArrays of guint, ascending and not empty. */

#pragma once

#include <gio/gio.h>

#include "model/gw-document.h"

/* Lower comes first. */
typedef double (*GwRankFunc) (const GwLevel *level, gpointer user_data);

GArray *gw_indices_new (void);

/* A collection of just these levels, to copy or to drag. */
GwCollection *gw_arrange_extract (GwDocument *document, const GArray *indices);

/* Reads pasted levels in a thread. Takes @text. */
void gw_arrange_parse (const GwRules *rules,
                       char *text,
                       GAsyncReadyCallback callback,
                       gpointer user_data);
GwCollection *gw_arrange_parse_finish (GAsyncResult *result, GError **error);

/* A new level, after the current one. */
void gw_arrange_add (GwDocument *document);
/* Copies of @levels, which must be of the same game. Each keeps its credit to an author that only
 * their collection named. */
gboolean gw_arrange_insert (GwDocument *document,
                            guint position,
                            const GwCollection *levels,
                            GError **error);
void gw_arrange_remove (GwDocument *document, const GArray *indices);
/* Gathers the levels in front of the one at @before, and returns where the first of them is now. */
guint gw_arrange_move (GwDocument *document, const GArray *indices, guint before);
/* Levels of equal rank keep their order. Returns whether any moved. */
gboolean gw_arrange_sort (GwDocument *document, GwRankFunc rank, gpointer user_data);
