#include "app/editor/gw-editor-view.h"

struct _GwEditorView
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (GwEditorView, gw_editor_view, ADW_TYPE_BIN)

static void
gw_editor_view_class_init (GwEditorViewClass *klass)
{
  g_signal_new ("watch", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
gw_editor_view_init (GwEditorView *self)
{
}

GtkWidget *
gw_editor_view_new (GwDocument *document, GwValidator *validator)
{
  return g_object_new (GW_TYPE_EDITOR_VIEW, NULL);
}

void
gw_editor_view_zoom (GwEditorView *self, int steps)
{
}
