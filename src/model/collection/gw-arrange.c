#include "model/collection/gw-arrange.h"

#include <glib/gi18n.h>

#include "core/gw-error.h"

typedef struct
{
  const GwLevel *level;
  double rank;
} Ranked;

static guint
first_of (const GArray *indices)
{
  return g_array_index (indices, guint, 0);
}

static guint
last_of (const GArray *indices)
{
  return g_array_index (indices, guint, indices->len - 1);
}

/* Appends the levels from @start up to @end that are not among @indices, without references. */
static void
add_others (GPtrArray *levels, GwDocument *document, const GArray *indices, guint start, guint end)
{
  const GwCollection *collection = gw_document_get_collection (document);
  guint next = 0;

  for (guint i = start; i < end; i++)
    {
      while (next < indices->len && g_array_index (indices, guint, next) < i)
        next++;
      if (next == indices->len || g_array_index (indices, guint, next) != i)
        g_ptr_array_add (levels, collection->levels->pdata[i]);
    }
}

static void
add_chosen (GPtrArray *levels, GwDocument *document, const GArray *indices)
{
  const GwCollection *collection = gw_document_get_collection (document);

  for (guint i = 0; i < indices->len; i++)
    g_ptr_array_add (levels, collection->levels->pdata[g_array_index (indices, guint, i)]);
}

static void
splice (GwDocument *document, guint position, guint n_removed, const GPtrArray *levels)
{
  gw_document_splice (document, position, n_removed, (const GwLevel *const *) levels->pdata,
                      levels->len);
}

/* Puts the levels from @start on in the order of @levels, and stays on the current one. */
static gboolean
reorder (GwDocument *document, guint start, GPtrArray *levels)
{
  const GwCollection *collection = gw_document_get_collection (document);
  guint current = gw_document_get_current (document);
  guint offset;

  if (memcmp (levels->pdata, collection->levels->pdata + start, levels->len * sizeof (gpointer)) ==
      0)
    return FALSE;

  if (g_ptr_array_find (levels, gw_document_get_level (document), &offset))
    current = start + offset;
  splice (document, start, levels->len, levels);
  gw_document_set_current (document, current);
  return TRUE;
}

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  const Ranked *first = a, *second = b;

  return (first->rank > second->rank) - (first->rank < second->rank);
}

GArray *
gw_indices_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (guint));
}

GwCollection *
gw_arrange_extract (GwDocument *document, const GArray *indices)
{
  gw_document_settle (document);

  const GwCollection *whole = gw_document_get_collection (document);
  GwCollection *part = gw_collection_new (whole->rules);

  gw_info_set_field (&part->info.author, whole->info.author);
  add_chosen (part->levels, document, indices);
  for (guint i = 0; i < part->levels->len; i++)
    gw_level_ref (gw_collection_get_level (part, i));
  return part;
}

GwCollection *
gw_arrange_renew (GwCollection *part)
{
  for (guint i = 0; i < part->levels->len; i++)
    {
      g_autoptr (GwLevel) original = part->levels->pdata[i];

      part->levels->pdata[i] = gw_level_duplicate (original);
    }
  return part;
}

void
gw_arrange_add (GwDocument *document)
{
  const GwRules *rules = gw_document_get_collection (document)->rules;
  g_autoptr (GwBoard) board = rules->new_board ();
  g_autoptr (GPtrArray) levels = gw_levels_new ();

  g_ptr_array_add (levels, gw_level_new (rules, board));
  splice (document, gw_document_get_current (document) + 1, 0, levels);
}

gboolean
gw_arrange_insert (GwDocument *document, guint position, GwCollection *levels, GError **error)
{
  const GwCollection *collection = gw_document_get_collection (document);
  const GwRules *rules = collection->rules;

  if (levels->rules != rules)
    {
      g_set_error (error, GW_ERROR, GW_ERROR_UNSUPPORTED,
                   /* Translators: both are names of games. */
                   _ ("Those levels are for “%s”, and this collection is for “%s”"),
                   _ (levels->rules->label), _ (rules->label));
      return FALSE;
    }
  if (!g_str_equal (levels->info.author, collection->info.author))
    for (guint i = 0; i < levels->levels->len; i++)
      if (*gw_collection_get_level (levels, i)->info.author == '\0')
        gw_info_set_field (&gw_collection_edit_level (levels, i)->info.author, levels->info.author);
  splice (document, position, 0, levels->levels);
  return TRUE;
}

void
gw_arrange_remove (GwDocument *document, const GArray *indices)
{
  gw_document_settle (document);

  g_autoptr (GPtrArray) kept = g_ptr_array_new ();
  guint start = first_of (indices), end = last_of (indices) + 1;

  add_others (kept, document, indices, start, end);
  splice (document, start, end - start, kept);
}

guint
gw_arrange_move (GwDocument *document, const GArray *indices, guint before)
{
  gw_document_settle (document);

  g_autoptr (GPtrArray) levels = g_ptr_array_new ();
  guint start = MIN (first_of (indices), before), end = MAX (last_of (indices) + 1, before);
  guint position;

  add_others (levels, document, indices, start, before);
  position = start + levels->len;
  add_chosen (levels, document, indices);
  add_others (levels, document, indices, before, end);
  reorder (document, start, levels);
  return position;
}

gboolean
gw_arrange_sort (GwDocument *document, GwRankFunc rank, gpointer user_data)
{
  gw_document_settle (document);

  const GwCollection *collection = gw_document_get_collection (document);
  g_autoptr (GArray) ranked = g_array_new (FALSE, FALSE, sizeof (Ranked));
  g_autoptr (GPtrArray) levels = g_ptr_array_new ();

  for (guint i = 0; i < collection->levels->len; i++)
    {
      const GwLevel *level = gw_collection_get_level (collection, i);
      Ranked entry = { level, rank (level, user_data) };

      g_array_append_val (ranked, entry);
    }
  g_array_sort (ranked, compare_ranks);
  for (guint i = 0; i < ranked->len; i++)
    g_ptr_array_add (levels, (gpointer) g_array_index (ranked, Ranked, i).level);
  return reorder (document, 0, levels);
}
