#include "games/link/solver/gw-link-set.h"

#include <stdlib.h>
#include <string.h>

#include "core/gw-random.h"

#define FIRST_BUCKETS 1024
#define BLOCK_SIZE ((gsize) 1 << 18)
#define N_UNIONS (1 << 16)
#define FEW_BRANCHES 64

typedef struct
{
  GwLinkSet *one, *other, *result;
} Union;

struct GwLinkSets
{
  GPtrArray *blocks;
  char *spare;
  gsize n_spare, size;

  GwLinkSet **buckets;
  gsize n_buckets, n_sets;
  GwLinkSet *end;
  Union unions[N_UNIONS]; /* a new one overwrites an old one */
};

static void
file (GwLinkSets *sets, GwLinkSet *set)
{
  GwLinkSet **bucket = &sets->buckets[set->hash & (sets->n_buckets - 1)];

  set->next_in_bucket = *bucket;
  *bucket = set;
}

static void
grow (GwLinkSets *sets)
{
  g_autofree GwLinkSet **old = sets->buckets;
  gsize n_old = sets->n_buckets;

  sets->n_buckets *= 4;
  sets->buckets = g_new0 (GwLinkSet *, sets->n_buckets);
  for (gsize i = 0; i < n_old; i++)
    for (GwLinkSet *set = old[i], *next; set != NULL; set = next)
      {
        next = set->next_in_bucket;
        file (sets, set);
      }
}

static GwLinkSet *
intern (GwLinkSets *sets, const GwLinkBranch *branches, int n_branches)
{
  gsize size = (gsize) n_branches * sizeof *branches;
  guint64 sum = 0;

  for (int i = 0; i < n_branches; i++)
    sum += gw_random_mix ((guint64) (branches[i].chute->number + 1) << 32 | branches[i].rest->hash);

  guint32 hash = (guint32) sum;
  GwLinkSet *set = sets->buckets[hash & (sets->n_buckets - 1)];

  for (; set != NULL; set = set->next_in_bucket)
    if (set->hash == hash && set->n_branches == n_branches &&
        memcmp (set->branches, branches, size) == 0)
      return set;

  set = gw_link_sets_allocate (sets, sizeof *set + size);
  *set = (GwLinkSet){ .hash = hash, .n_branches = n_branches };
  for (int i = 0; i < n_branches; i++)
    {
      set->branches[i] = branches[i];
      set->ever_free |= ~gw_link_chute_get_taken (branches[i].chute);
    }
  if (++sets->n_sets > sets->n_buckets)
    grow (sets);
  file (sets, set);
  return set;
}

static int
compare_branches (gconstpointer one, gconstpointer other)
{
  return ((const GwLinkBranch *) one)->chute->number -
         ((const GwLinkBranch *) other)->chute->number;
}

static GwLinkSet *
merge (GwLinkSets *sets, const GwLinkSet *one, const GwLinkSet *other)
{
  GwLinkBranch few[FEW_BRANCHES];
  int most = one->n_branches + other->n_branches;
  g_autofree GwLinkBranch *many = most > FEW_BRANCHES ? g_new (GwLinkBranch, most) : NULL;
  GwLinkBranch *merged = many != NULL ? many : few;
  const GwLinkBranch *a = one->branches, *a_end = a + one->n_branches;
  const GwLinkBranch *b = other->branches, *b_end = b + other->n_branches;
  int count = 0;

  while (a < a_end && b < b_end)
    if (a->chute == b->chute)
      {
        merged[count++] = (GwLinkBranch){ a->chute, gw_link_sets_unite (sets, a->rest, b->rest) };
        a++;
        b++;
      }
    else
      merged[count++] = a->chute->number < b->chute->number ? *a++ : *b++;
  while (a < a_end)
    merged[count++] = *a++;
  while (b < b_end)
    merged[count++] = *b++;
  return intern (sets, merged, count);
}

GwLinkSets *
gw_link_sets_new (void)
{
  GwLinkSets *sets = g_new0 (GwLinkSets, 1);

  sets->blocks = g_ptr_array_new_with_free_func (g_free);
  sets->n_buckets = FIRST_BUCKETS;
  sets->buckets = g_new0 (GwLinkSet *, FIRST_BUCKETS);
  sets->end = gw_link_sets_allocate (sets, sizeof (GwLinkSet));
  *sets->end = (GwLinkSet){ .closure = sets->end, .ever_free = G_MAXUINT64 };
  return sets;
}

void
gw_link_sets_free (GwLinkSets *sets)
{
  g_ptr_array_unref (sets->blocks);
  g_free (sets->buckets);
  g_free (sets);
}

gpointer
gw_link_sets_allocate (GwLinkSets *sets, gsize size)
{
  if (size > sets->n_spare)
    {
      sets->n_spare = MAX (size, BLOCK_SIZE);
      sets->spare = g_malloc (sets->n_spare);
      sets->size += sets->n_spare;
      g_ptr_array_add (sets->blocks, sets->spare);
    }
  sets->n_spare -= size;
  sets->spare += size;
  return sets->spare - size;
}

gsize
gw_link_sets_get_size (const GwLinkSets *sets)
{
  return sizeof *sets + sets->size + sets->n_buckets * sizeof (GwLinkSet *);
}

GwLinkSet *
gw_link_sets_get_end (GwLinkSets *sets)
{
  return sets->end;
}

GwLinkSet *
gw_link_sets_unite (GwLinkSets *sets, GwLinkSet *one, GwLinkSet *other)
{
  if (one == NULL || one == other)
    return other;
  if (other == NULL)
    return one;
  if (one->hash > other->hash)
    return gw_link_sets_unite (sets, other, one);

  Union *known = &sets->unions[(one->hash + 3 * other->hash) % N_UNIONS];

  if (known->one != one || known->other != other)
    {
      GwLinkSet *result = merge (sets, one, other);

      /* No move leads out of the union if none leads out of either. */
      if (one->closure == one && other->closure == other)
        result->closure = result;
      *known = (Union){ one, other, result };
    }
  return known->result;
}

void
gw_link_sets_add (GwLinkSets *sets, GwLinkDraft *draft, GwLinkChute *chute, GwLinkSet *rest)
{
  if (rest == NULL)
    return;
  if (chute->rest == NULL)
    {
      chute->next = draft->by_count[chute->n_tiles];
      draft->by_count[chute->n_tiles] = chute;
      draft->most_tiles = MAX (draft->most_tiles, chute->n_tiles);
      draft->n_branches++;
    }
  chute->rest = gw_link_sets_unite (sets, chute->rest, rest);
}

GwLinkSet *
gw_link_sets_finish (GwLinkSets *sets, GwLinkDraft *draft)
{
  GwLinkBranch few[FEW_BRANCHES];
  int total = draft->n_branches;
  g_autofree GwLinkBranch *many = total > FEW_BRANCHES ? g_new (GwLinkBranch, total) : NULL;
  GwLinkBranch *branches = many != NULL ? many : few;

  if (total == 0)
    return NULL;
  for (int count = 0, n_tiles = draft->most_tiles; count < total; n_tiles--)
    for (GwLinkChute *chute = g_steal_pointer (&draft->by_count[n_tiles]); chute != NULL;
         chute = chute->next)
      branches[count++] = (GwLinkBranch){ chute, g_steal_pointer (&chute->rest) };
  draft->most_tiles = draft->n_branches = 0;
  qsort (branches, (gsize) total, sizeof *branches, compare_branches);
  return intern (sets, branches, total);
}
