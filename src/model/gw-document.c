#include "model/gw-document-private.h"

#include "core/gw-history.h"
#include "model/gw-worker.h"

constexpr int FIRST_REVISION = 1;

/* What one undo takes back. */
typedef struct
{
  GArray *edits;
  guint64 revision;
  guint current_before, current_after;
} Step;

struct _GwDocument
{
  GObject parent_instance;

  GwCollection *collection;
  guint current;

  GwHistory *history;
  Step *open_step; /* made by the first edit of a group */
  int n_open_groups;
  guint64 last_revision, saved_revision;
  GwBacklog *backlog; /* held while edits are made in the background */
};

static void gw_document_source_init (GwBoardSourceInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE (GwDocument,
                               gw_document,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GW_TYPE_BOARD_SOURCE,
                                                      gw_document_source_init))

enum
{
  PROP_CURRENT = 1,
  PROP_MODIFIED,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  N_PROPS
};

enum
{
  LEVELS_SPLICED,
  LEVEL_CHANGED,
  CHANGED,
  SETTLE,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void
step_free (gpointer data)
{
  Step *step = data;

  g_array_unref (step->edits);
  g_free (step);
}

static void
announce_history (GwDocument *self)
{
  for (guint id = PROP_MODIFIED; id < N_PROPS; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

static void
announce_change (GwDocument *self)
{
  announce_history (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
announce_current (GwDocument *self)
{
  gw_board_source_board_replaced (GW_BOARD_SOURCE (self), nullptr);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CURRENT]);
}

static void
announce_level_edit (GwDocument *self, const GwEdit *edit, GwRect cells)
{
  GwBoardSource *source = GW_BOARD_SOURCE (self);

  if (edit->kind == GW_EDIT_CELLS)
    gw_board_source_cells_changed (source, cells);
  else if (edit->kind == GW_EDIT_FRAME)
    gw_board_source_board_replaced (source, &(GwPoint){ edit->frame.x, edit->frame.y });
  else if (edit->kind == GW_EDIT_BOARD)
    gw_board_source_board_replaced (source, edit->is_shifted ? &edit->shift : nullptr);
  g_signal_emit (self, signals[LEVEL_CHANGED], 0, edit->index);
}

static void
toggle (GwDocument *self, GwEdit *edit)
{
  if (edit->kind == GW_EDIT_COLLECTION_INFO)
    gw_edit_toggle (edit, self->collection);
  else if (edit->kind == GW_EDIT_SPLICE)
    {
      gw_edit_toggle (edit, self->collection);
      self->current = MIN (edit->index, self->collection->levels->len - 1);
      g_signal_emit (self, signals[LEVELS_SPLICED], 0, edit->index, edit->absent->len,
                     edit->n_present);
      announce_current (self);
    }
  else
    {
      gw_document_set_current (self, edit->index);
      announce_level_edit (self, edit, gw_edit_toggle (edit, self->collection));
    }
}

static void
take_back (GwDocument *self, Step *step)
{
  for (guint i = step->edits->len; i > 0; i--)
    toggle (self, &g_array_index (step->edits, GwEdit, i - 1));
  gw_document_set_current (self, step->current_before);
}

static const GwRules *
gw_document_get_source_rules (GwBoardSource *source)
{
  return GW_DOCUMENT (source)->collection->rules;
}

static const GwBoard *
gw_document_get_source_board (GwBoardSource *source)
{
  return gw_document_get_level (GW_DOCUMENT (source))->board;
}

static GStrv
gw_document_dup_candidates (GwBoardSource *source)
{
  const GPtrArray *records = gw_document_get_level (GW_DOCUMENT (source))->records;
  GStrv candidates = g_new0 (char *, records->len + 1);

  for (guint i = 0; i < records->len; i++)
    candidates[i] = g_strdup (((const GwRecord *) g_ptr_array_index (records, i))->moves);
  return candidates;
}

static void
gw_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GwDocument *self = GW_DOCUMENT (object);

  switch (id)
    {
    case PROP_CURRENT:
      g_value_set_uint (value, self->current);
      break;
    case PROP_MODIFIED:
      g_value_set_boolean (value, gw_document_get_modified (self));
      break;
    case PROP_CAN_UNDO:
      g_value_set_boolean (value, gw_document_get_can_undo (self));
      break;
    case PROP_CAN_REDO:
      g_value_set_boolean (value, gw_document_get_can_redo (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
gw_document_finalize (GObject *object)
{
  GwDocument *self = GW_DOCUMENT (object);

  g_clear_pointer (&self->open_step, step_free);
  gw_backlog_free (self->backlog);
  gw_history_free (self->history);
  gw_worker_discard (self->collection, (GDestroyNotify) gw_collection_free);

  G_OBJECT_CLASS (gw_document_parent_class)->finalize (object);
}

static void
gw_document_source_init (GwBoardSourceInterface *interface)
{
  interface->get_rules = gw_document_get_source_rules;
  interface->get_board = gw_document_get_source_board;
  interface->dup_candidates = gw_document_dup_candidates;
}

static void
gw_document_class_init (GwDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = gw_document_get_property;
  object_class->finalize = gw_document_finalize;

  properties[PROP_CURRENT] =
      g_param_spec_uint ("current", nullptr, nullptr, 0, G_MAXUINT, 0, flags);
  properties[PROP_MODIFIED] = g_param_spec_boolean ("modified", nullptr, nullptr, FALSE, flags);
  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", nullptr, nullptr, FALSE, flags);
  properties[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", nullptr, nullptr, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[LEVELS_SPLICED] =
      g_signal_new ("levels-spliced", GW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, nullptr, nullptr,
                    nullptr, G_TYPE_NONE, 3, G_TYPE_UINT, G_TYPE_UINT, G_TYPE_UINT);
  signals[LEVEL_CHANGED] = g_signal_new ("level-changed", GW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0,
                                         nullptr, nullptr, nullptr, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[CHANGED] = g_signal_new ("changed", GW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, nullptr,
                                   nullptr, nullptr, G_TYPE_NONE, 0);
  signals[SETTLE] = g_signal_new ("settle", GW_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, nullptr,
                                  nullptr, nullptr, G_TYPE_NONE, 0);
}

static void
gw_document_init (GwDocument *self)
{
  self->history = gw_history_new (step_free);
  self->backlog = gw_backlog_new (self);
  self->last_revision = self->saved_revision = FIRST_REVISION;
}

GwDocument *
gw_document_new (GwCollection *collection)
{
  GwDocument *self = g_object_new (GW_TYPE_DOCUMENT, nullptr);

  self->collection = collection;
  if (collection->levels->len == 0)
    g_ptr_array_add (collection->levels, gw_level_new_blank (collection->rules));
  return self;
}

const GwCollection *
gw_document_get_collection (GwDocument *self)
{
  return self->collection;
}

const GwLevel *
gw_document_get_level (GwDocument *self)
{
  return gw_collection_get_level (self->collection, self->current);
}

guint
gw_document_get_current (GwDocument *self)
{
  return self->current;
}

void
gw_document_set_current (GwDocument *self, guint index)
{
  g_return_if_fail (index < self->collection->levels->len);

  if (index == self->current)
    return;
  gw_document_settle (self);
  self->current = index;
  announce_current (self);
}

GwBoard *
gw_document_unshare_board (GwDocument *self)
{
  return gw_board_unshare (&gw_collection_edit_level (self->collection, self->current)->board);
}

void
gw_document_perform (GwDocument *self, GwEdit edit)
{
  gw_document_begin_group (self);
  if (self->open_step == nullptr)
    {
      self->open_step = g_new0 (Step, 1);
      self->open_step->edits = gw_edits_new ();
      self->open_step->current_before = self->current;
    }
  self->open_step->revision = ++self->last_revision;

  /* Listeners may edit in turn, and their edits come after this one. */
  guint place = self->open_step->edits->len;

  toggle (self, &edit);
  g_array_insert_val (self->open_step->edits, place, edit);
  if (self->n_open_groups > 1)
    announce_change (self);
  gw_document_end_group (self);
}

void
gw_document_set_unsettled (GwDocument *self, gboolean is_unsettled)
{
  if (is_unsettled == gw_backlog_is_held (self->backlog))
    return;
  gw_backlog_set_held (self->backlog, is_unsettled);
  announce_history (self);
}

void
gw_document_settle (GwDocument *self)
{
  if (gw_backlog_is_held (self->backlog))
    g_signal_emit (self, signals[SETTLE], 0);
}

void
gw_document_when_settled (GwDocument *self, GwCall call)
{
  gw_backlog_add (self->backlog, call);
}

gboolean
gw_document_has_backlog (GwDocument *self)
{
  return !gw_backlog_is_empty (self->backlog);
}

void
gw_document_begin_group (GwDocument *self)
{
  self->n_open_groups++;
}

void
gw_document_resume_group (GwDocument *self)
{
  if (self->n_open_groups++ == 0)
    self->open_step = gw_history_pop (self->history);
}

void
gw_document_end_group (GwDocument *self)
{
  g_return_if_fail (self->n_open_groups > 0);

  if (--self->n_open_groups > 0 || self->open_step == nullptr)
    return;
  self->open_step->current_after = self->current;
  gw_history_push (self->history, g_steal_pointer (&self->open_step));
  announce_change (self);
}

void
gw_document_revert_group (GwDocument *self)
{
  Step *step = g_steal_pointer (&self->open_step);

  if (step == nullptr)
    return;
  take_back (self, step);
  step_free (step);
  announce_change (self);
}

void
gw_document_undo (GwDocument *self)
{
  gw_document_settle (self);

  Step *step = self->n_open_groups == 0 ? gw_history_undo (self->history) : nullptr;

  if (step == nullptr)
    return;
  take_back (self, step);
  announce_change (self);
}

void
gw_document_redo (GwDocument *self)
{
  gw_document_settle (self);

  Step *step = self->n_open_groups == 0 ? gw_history_redo (self->history) : nullptr;

  if (step == nullptr)
    return;
  for (guint i = 0; i < step->edits->len; i++)
    toggle (self, &g_array_index (step->edits, GwEdit, i));
  gw_document_set_current (self, step->current_after);
  announce_change (self);
}

gboolean
gw_document_get_can_undo (GwDocument *self)
{
  return gw_backlog_is_held (self->backlog) || gw_history_get_position (self->history) > 0;
}

gboolean
gw_document_get_can_redo (GwDocument *self)
{
  return gw_history_get_position (self->history) < gw_history_get_length (self->history);
}

guint64
gw_document_get_revision (GwDocument *self)
{
  guint position = gw_history_get_position (self->history);
  const Step *step = self->open_step;

  if (step == nullptr && position > 0)
    step = gw_history_get_step (self->history, position - 1);
  return step != nullptr ? step->revision : FIRST_REVISION;
}

void
gw_document_set_saved_revision (GwDocument *self, guint64 revision)
{
  self->saved_revision = revision;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODIFIED]);
}

gboolean
gw_document_get_modified (GwDocument *self)
{
  return gw_backlog_is_held (self->backlog) ||
         gw_document_get_revision (self) != self->saved_revision;
}
