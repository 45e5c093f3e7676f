/* A collection being edited, with one history for all of it. It always has a current level, which
 * is the one that it shows as a GwBoardSource and the one that the editing calls change. Each call
 * is one undo step, unless it is inside a group; a call that changes nothing is none.
 *
 * Properties: current (the level's index), modified, can-undo, can-redo.
 * ::levels-spliced (guint position, guint removed, guint added): as for a GListModel.
 * ::level-changed (guint index): its board, words or records changed.
 * ::changed: anything that a save would write changed. It follows the other signals.
 * ::settle: whoever is making edits in the background must finish them before returning. */

#pragma once

#include "core/gw-collection.h"
#include "model/gw-backlog.h"
#include "model/gw-board-source.h"

typedef struct
{
  int cell;
  GwCell value;
} GwPaint;

#define GW_TYPE_DOCUMENT (gw_document_get_type ())
G_DECLARE_FINAL_TYPE (GwDocument, gw_document, GW, DOCUMENT, GObject)

/* Takes @collection, and gives it a new level if it has none. */
GwDocument *gw_document_new (GwCollection *collection);

/* These are valid until the next change. Take a reference, or a copy, for a snapshot. */
const GwCollection *gw_document_get_collection (GwDocument *self);
const GwLevel *gw_document_get_level (GwDocument *self);

guint gw_document_get_current (GwDocument *self);
void gw_document_set_current (GwDocument *self, guint index);

void gw_document_paint (GwDocument *self, const GwPaint *paints, guint n_paints);
/* Grows or crops the board to @frame, which is in the board's coordinates and within the game's
 * largest side. */
void gw_document_reframe (GwDocument *self, GwRect frame);

/* For any other change of size, cells or options. Keeps a reference to @board if it must. */
void gw_document_set_board (GwDocument *self, const GwBoard *board);
/* The same, where the drawing has moved by @shift within @board. Stored moves follow it. */
void gw_document_set_shifted_board (GwDocument *self, const GwBoard *board, GwPoint shift);
void gw_document_set_level_info (GwDocument *self, const GwInfo *info);
void gw_document_set_collection_info (GwDocument *self, const GwInfo *info);
void gw_document_set_records (GwDocument *self, const GPtrArray *records);
/* Does nothing if the level has those moves already. */
void gw_document_add_solution (GwDocument *self, const char *moves);
/* Replaces @n_removed levels with references to @levels, and makes the first of those current. A
 * level may be removed and added again, but may not be in the collection twice. Removing every
 * level leaves a new one. */
void gw_document_splice (GwDocument *self,
                         guint position,
                         guint n_removed,
                         const GwLevel *const *levels,
                         guint n_levels);

/* Says that edits are being made in the background, or that they no longer are. Meanwhile the
 * document counts as modified, and as having something to undo. */
void gw_document_set_unsettled (GwDocument *self, gboolean is_unsettled);
/* Makes @call once those edits, and the calls that came before it, are done: often at once. What
 * the user asks of a document goes through here, so that it keeps its order and blocks nothing. */
void gw_document_when_settled (GwDocument *self, GwCall call);
/* Whether any such calls are waiting. */
gboolean gw_document_has_backlog (GwDocument *self);
/* Finishes those edits now, however long that takes. It guards the calls that would lose or
 * misplace them: undo, redo, a splice and a change of level. */
void gw_document_settle (GwDocument *self);

/* Groups nest. Undo and redo do nothing while one is open. */
void gw_document_begin_group (GwDocument *self);
/* Begins a group that carries on the latest undo step, as further typing does. */
void gw_document_resume_group (GwDocument *self);
void gw_document_end_group (GwDocument *self);
/* Takes back all that the open groups did, and leaves them open. */
void gw_document_revert_group (GwDocument *self);

/* These make the level that they change the current one. */
void gw_document_undo (GwDocument *self);
void gw_document_redo (GwDocument *self);
gboolean gw_document_get_can_undo (GwDocument *self);
gboolean gw_document_get_can_redo (GwDocument *self);

/* A number for the present content, which undo and redo return to. Never GW_REVISION_NONE. */
guint64 gw_document_get_revision (GwDocument *self);
constexpr int GW_REVISION_NONE = 0;
/* Says which revision the file holds. The document is modified whenever it is at another. */
void gw_document_set_saved_revision (GwDocument *self, guint64 revision);
gboolean gw_document_get_modified (GwDocument *self);
