/* The search for boards with gravity, where order matters: depth first, restarting often.
 *
 * Once a pair has gone, where every tile lies follows from which tiles are left. So that set is an
 * exact key, and the lost positions that it names are remembered from one restart to the next. */

#include <string.h>

#include "core/gw-random.h"
#include "games/link/solver/gw-link-solver.h"

#define FIRST_CAPACITY 256
#define NODES_BETWEEN_CHECKS 32

typedef struct
{
  GwLinkTable *table;
  const GwBudget *budget;
  GwAnswer *answer;
  GwRandom random;
  guint64 end_of_run;

  guint64 key[GW_LINK_MAX_SIDE * GW_LINK_MAX_SIDE / 64]; /* a bit for each tile taken */
  gsize n_words;
  guint64 *lost; /* a hash set of keys; the start's key, all zeros, marks a free slot */
  gsize capacity, n_lost;
} Search;

static gboolean
is_free (const Search *search, const guint64 *slot)
{
  guint64 bits = 0;

  for (gsize word = 0; word < search->n_words; word++)
    bits |= slot[word];
  return bits == 0;
}

/* The slot that holds @key, or the free one where it belongs. */
static guint64 *
find_slot (const Search *search, const guint64 *key)
{
  guint64 hash = 0;

  for (gsize word = 0; word < search->n_words; word++)
    hash = gw_random_mix (hash ^ key[word]);
  for (;; hash++)
    {
      guint64 *slot = search->lost + (hash & (search->capacity - 1)) * search->n_words;

      if (is_free (search, slot) || memcmp (slot, key, search->n_words * sizeof *key) == 0)
        return slot;
    }
}

static gboolean
grow (Search *search)
{
  gsize key_size = search->n_words * sizeof (guint64);
  gsize old_capacity = search->capacity;

  if (3 * old_capacity * key_size > search->budget->memory)
    return FALSE;

  g_autofree guint64 *old = search->lost;

  search->capacity *= 2;
  search->lost = g_malloc0_n (search->capacity, key_size);
  for (const guint64 *key = old; old_capacity-- > 0; key += search->n_words)
    if (!is_free (search, key))
      memcpy (find_slot (search, key), key, key_size);
  return TRUE;
}

/* With no memory left the search goes on: forgetting costs time, but never the truth. */
static void
remember_loss (Search *search)
{
  if (4 * search->n_lost >= 3 * search->capacity && !grow (search))
    return;
  memcpy (find_slot (search, search->key), search->key, search->n_words * sizeof (guint64));
  search->n_lost++;
}

static void
toggle_key (Search *search, GwLinkPair pair)
{
  search->key[pair.a / 64] ^= G_GUINT64_CONSTANT (1) << pair.a % 64;
  search->key[pair.b / 64] ^= G_GUINT64_CONSTANT (1) << pair.b % 64;
}

static gboolean
must_stop (Search *search)
{
  GwAnswer *answer = search->answer;

  if (answer->work % NODES_BETWEEN_CHECKS == 0 || answer->work == search->budget->work)
    answer->limit = gw_budget_check (search->budget, answer->work);
  return answer->limit != GW_LIMIT_NONE || answer->work >= search->end_of_run;
}

static GwVerdict
visit (Search *search)
{
  GwLinkTable *table = search->table;
  GwLinkCursor cursor = { gw_random_below (&search->random, table->n_tiles) };
  GwVerdict verdict = GW_VERDICT_UNSOLVABLE;

  if (gw_link_table_is_clear (table))
    return GW_VERDICT_SOLVED;
  if (must_stop (search))
    return GW_VERDICT_UNKNOWN;
  search->answer->work++;

  while (verdict == GW_VERDICT_UNSOLVABLE && gw_link_table_next_pair (table, &cursor))
    {
      toggle_key (search, cursor.pair);
      if (is_free (search, find_slot (search, search->key)))
        {
          gw_link_table_take (table, cursor.pair);
          verdict = visit (search);
          if (verdict == GW_VERDICT_UNSOLVABLE)
            remember_loss (search);
          if (verdict != GW_VERDICT_SOLVED)
            gw_link_table_rewind (table, table->n_turns - 1);
        }
      toggle_key (search, cursor.pair);
    }
  return verdict;
}

GwVerdict
gw_link_search_orders (GwLinkTable *table, const GwBudget *budget, GwAnswer *answer)
{
  Search search = { table, budget, answer, .capacity = FIRST_CAPACITY };
  GwVerdict verdict = GW_VERDICT_UNKNOWN;

  search.n_words = ((gsize) table->n_tiles + 63) / 64;
  search.lost = g_new0 (guint64, search.capacity * search.n_words);
  for (guint64 run = 1; verdict == GW_VERDICT_UNKNOWN && answer->limit == GW_LIMIT_NONE; run++)
    {
      /* Mostly short runs, and now and then a long one. */
      search.end_of_run = answer->work + (guint64) table->n_tiles * (run & -run);
      verdict = visit (&search);
    }
  g_free (search.lost);
  return verdict;
}
