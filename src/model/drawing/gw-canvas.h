/* What the editor holds over a document and keeps out of its history: the tool, the brush, the
 * cursor, the selection and the gesture under way. It knows nothing of widgets.
 *
 * ::chosen: the tool, the brush or the mirror changed.
 * ::changed: the cursor, the selection or the preview may have changed. */

#pragma once

#include "model/drawing/gw-alteration.h"
#include "model/drawing/gw-tool.h"

#define GW_TYPE_CANVAS (gw_canvas_get_type ())
G_DECLARE_FINAL_TYPE (GwCanvas, gw_canvas, GW, CANVAS, GObject)

GwCanvas *gw_canvas_new (GwDocument *document);

GwDocument *gw_canvas_get_document (GwCanvas *self);
const GwRules *gw_canvas_get_rules (GwCanvas *self);
const GwBoard *gw_canvas_get_board (GwCanvas *self);

const GwTool *gw_canvas_get_tool (GwCanvas *self);
void gw_canvas_choose_tool (GwCanvas *self, const GwTool *tool);
int gw_canvas_count_brushes (GwCanvas *self);
const GwBrush *gw_canvas_get_brush (GwCanvas *self);
/* By its place in the palette. Goes back to the last tool that uses a brush. */
void gw_canvas_choose_brush (GwCanvas *self, int index);
GwMirror gw_canvas_get_mirror (GwCanvas *self);
void gw_canvas_choose_mirror (GwCanvas *self, GwMirror mirror);

/* Previews the tool at @point, or nowhere if that is nullptr. */
void gw_canvas_hover (GwCanvas *self, const GwPoint *point);
void gw_canvas_press (GwCanvas *self, GwPoint point, GwGestureFlags flags);
/* These three do nothing without a press. */
void gw_canvas_drag (GwCanvas *self, GwPoint point);
void gw_canvas_release (GwCanvas *self);
void gw_canvas_cancel (GwCanvas *self);
/* nullptr without a press. */
const GwGesture *gw_canvas_get_gesture (GwCanvas *self);
const GwPreview *gw_canvas_get_preview (GwCanvas *self);

GwPoint gw_canvas_get_cursor (GwCanvas *self);
/* The cursor may stand one cell past the edge, or anywhere while it drags. */
void gw_canvas_move_cursor (GwCanvas *self, GwPoint point);

/* Empty if nothing is selected. */
GwRect gw_canvas_get_selected (GwCanvas *self);
gboolean gw_canvas_has_selection (GwCanvas *self);
void gw_canvas_select (GwCanvas *self, GwRect rect);

/* On a large board this and the calls below finish later, in order: see gw-workshop.h. */
void gw_canvas_alter (GwCanvas *self, GwAlteration alteration);
/* The selection, or else one layer at the cursor. */
void gw_canvas_erase (GwCanvas *self);
/* At the pointer, the selection or the cursor. Returns FALSE if the board cannot grow to hold
 * @clip. */
gboolean gw_canvas_paste (GwCanvas *self, const GwBoard *clip);

void gw_canvas_paint (GwCanvas *self, const GwStroke *stroke);
