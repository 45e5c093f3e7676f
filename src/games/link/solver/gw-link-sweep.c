/* A pass takes one more pair at a time, and keeps only the best positions that result. When none is
 * left, a wider pass starts afresh. Only two layers of positions are needed at once, so the work
 * stays in the processor's cache.
 *
 * Left alone, a layer fills with variants of one position, and each pass fails as the last did. So
 * there is a bounty on the tiles that few in the layer have taken, and on those that earlier passes
 * were slow to take. */

#include "games/link/solver/gw-link-sweep.h"

#include <string.h>

constexpr int FIRST_WIDTH = 32;
constexpr int MOST_WIDTH = 1 << 20;
constexpr int CHILDREN_PER_PLACE = 4; /* that may wait for a place in the next layer */
constexpr int MARKS_PER_PLACE = 32;
constexpr int N_GRADES = 1024;
constexpr int MOST_WORDS = GW_LINK_MAX_SIDE * GW_LINK_MAX_SIDE / 16;

constexpr int N_SAMPLES = 64;
constexpr double BOUNTY_IN_LAYER = 45.0; /* on a tile that all of the layer still have */
constexpr double BOUNTY_IN_PASS = 60.0;  /* on one that a whole pass did not take */
constexpr double BOUNTY_CARRIED = 0.75;  /* the part that is left after each further pass */

typedef struct
{
  double earned;  /* in earlier passes */
  double earning; /* in this one */
} Bounty;

typedef struct
{
  guint32 parent; /* its index in the layer before */
  guint16 a, b;
} Move;

typedef struct
{
  Move move;
  int score;
} Child;

typedef struct
{
  guint16 *taken; /* for each position, a bit for each tile */
  guint64 *hashes;
  guint32 size;
} Layer;

struct GwLinkSweep
{
  const GwLinkBatchBuild *build;
  GwLinkBatch *batch;
  gsize n_words;
  int n_pairs;
  Bounty *bounties; /* for each tile */

  guint32 width;
  gboolean has_dropped; /* whether this pass has left out a position for want of width */
  int depth;
  Move *moves; /* for each depth, those that made its layer */
  Layer layer, spare;
  guint32 n_expanded;

  Child *children;
  guint32 n_children, n_scored;
  guint32 *marks; /* parts of the hashes of the children; a new one overwrites an old one */
};

static guint64
hash_after (const GwLinkSweep *sweep, Move move)
{
  return sweep->layer.hashes[move.parent] ^ gw_random_mix (move.a + 1u) ^
         gw_random_mix (move.b + 1u);
}

static void
take_pair (const GwLinkSweep *sweep, Move move, guint16 *taken)
{
  memcpy (taken, sweep->layer.taken + move.parent * sweep->n_words, sweep->n_words * sizeof *taken);
  taken[move.a / 16] |= 1 << move.a % 16;
  taken[move.b / 16] |= 1 << move.b % 16;
}

/* Leaves fewer than @least children without a score. */
static void
score_children (GwLinkSweep *sweep, guint32 least)
{
  while (sweep->n_children - sweep->n_scored >= least)
    {
      Child *children = sweep->children + sweep->n_scored;
      int count = (int) MIN (sweep->n_children - sweep->n_scored, (guint32) sweep->build->size);
      int scores[GW_LINK_BATCH_MAX_SIZE];
      guint16 taken[GW_LINK_BATCH_MAX_SIZE][MOST_WORDS];

      for (int i = 0; i < count; i++)
        take_pair (sweep, children[i].move, taken[i]);
      for (int i = 0; i < count; i++)
        sweep->build->set_member (sweep->batch, i, taken[i]);
      sweep->build->score (sweep->batch, scores);
      for (int i = 0; i < count; i++)
        children[i].score = scores[i];
      sweep->n_scored += (guint32) count;
    }
}

static int
grade (const Child *child, int best)
{
  return (int) MIN ((gint64) best - child->score, N_GRADES - 1);
}

/* Keeps as many of the best children as a layer holds, in their order. */
static void
cull_children (GwLinkSweep *sweep)
{
  Child *children = sweep->children;
  guint32 quotas[N_GRADES] = {};
  guint32 n_kept = 0;
  int best = GW_LINK_STUCK;

  if (sweep->n_children <= sweep->width)
    return;
  score_children (sweep, 1);
  for (guint32 i = 0; i < sweep->n_children; i++)
    best = MAX (best, children[i].score);
  for (guint32 i = 0; i < sweep->n_children; i++)
    quotas[grade (&children[i], best)]++;
  for (guint32 i = 0, room = sweep->width; i < N_GRADES; room -= quotas[i++])
    quotas[i] = MIN (quotas[i], room);
  for (guint32 i = 0; i < sweep->n_children; i++)
    {
      guint32 *quota = &quotas[grade (&children[i], best)];
      guint32 is_kept = *quota > 0;

      children[n_kept] = children[i];
      n_kept += is_kept;
      *quota -= is_kept;
    }
  sweep->n_children = sweep->n_scored = n_kept;
  sweep->has_dropped = TRUE;
}

static void
add_child (GwLinkSweep *sweep, Move move)
{
  guint64 hash = hash_after (sweep, move);
  guint32 *mark = &sweep->marks[(hash >> 32) * sweep->width * MARKS_PER_PLACE >> 32];

  if (sweep->n_children == sweep->width * CHILDREN_PER_PLACE)
    cull_children (sweep);
  sweep->children[sweep->n_children].move = move;
  sweep->n_children += *mark != (guint32) hash;
  *mark = (guint32) hash;
}

static int
expand (GwLinkSweep *sweep)
{
  guint32 first = sweep->n_expanded;
  int count = (int) MIN (sweep->layer.size - first, (guint32) sweep->build->size);
  int n_openings = 0;

  for (int i = 0; i < count; i++)
    sweep->build->set_member (sweep->batch, i,
                              sweep->layer.taken + (first + (guint32) i) * sweep->n_words);

  const GwLinkOpening *openings = sweep->build->find_openings (sweep->batch, &n_openings);

  for (int i = 0; i < n_openings; i++)
    if (openings[i].member < count)
      add_child (sweep, (Move){ first + openings[i].member, openings[i].a, openings[i].b });
  sweep->n_expanded += (guint32) count;
  if (sweep->n_children > sweep->width)
    score_children (sweep, (guint32) sweep->build->size);
  return count + n_openings;
}

static Move *
get_moves (const GwLinkSweep *sweep, int depth)
{
  return sweep->moves + (gsize) depth * sweep->width;
}

/* An empty layer ends the pass. */
static void
set_bounties (GwLinkSweep *sweep)
{
  const Layer *layer = &sweep->layer;
  guint32 stride = 1 + layer->size / N_SAMPLES;

  for (int tile = 0; tile < 2 * sweep->n_pairs; tile++)
    {
      const guint16 *words = layer->taken + tile / 16;
      Bounty *bounty = &sweep->bounties[tile];
      int n_samples = 0;
      int n_taken = 0;

      for (guint32 i = 0; i < layer->size; i += stride, n_samples++)
        n_taken += words[i * sweep->n_words] >> tile % 16 & 1;

      double share_left = 1 - (double) n_taken / MAX (n_samples, 1);

      if (n_samples > 0)
        bounty->earning += BOUNTY_IN_PASS * share_left / sweep->n_pairs;
      else
        *bounty = (Bounty){ BOUNTY_CARRIED * bounty->earned + bounty->earning };
      sweep->build->set_bounty (sweep->batch, tile,
                                (int) (bounty->earned + BOUNTY_IN_LAYER * share_left));
    }
}

static void
descend (GwLinkSweep *sweep)
{
  Layer next = sweep->spare;
  Move *moves = get_moves (sweep, sweep->depth++);

  cull_children (sweep);
  for (next.size = 0; next.size < sweep->n_children; next.size++)
    {
      Move move = moves[next.size] = sweep->children[next.size].move;

      next.hashes[next.size] = hash_after (sweep, move);
      take_pair (sweep, move, next.taken + next.size * sweep->n_words);
    }
  sweep->spare = sweep->layer;
  sweep->layer = next;
  sweep->n_expanded = sweep->n_children = sweep->n_scored = 0;
  set_bounties (sweep);
}

static gsize
measure (const GwLinkSweep *sweep, gsize width)
{
  return width * ((gsize) sweep->n_pairs * sizeof (Move) + CHILDREN_PER_PLACE * sizeof (Child) +
                  MARKS_PER_PLACE * sizeof (guint32) +
                  2 * (sweep->n_words * sizeof (guint16) + sizeof (guint64)));
}

static void
free_pass (GwLinkSweep *sweep)
{
  g_free (sweep->moves);
  g_free (sweep->layer.taken);
  g_free (sweep->layer.hashes);
  g_free (sweep->spare.taken);
  g_free (sweep->spare.hashes);
  g_free (sweep->children);
  g_free (sweep->marks);
}

static Layer
new_layer (const GwLinkSweep *sweep)
{
  return (Layer){ g_new0 (guint16, sweep->width * sweep->n_words), g_new0 (guint64, sweep->width),
                  1 };
}

static void
start_pass (GwLinkSweep *sweep, gsize width)
{
  int weights[GW_LINK_N_WEIGHTS];

  gw_link_weights_draw (weights, &(GwRandom){ width });
  sweep->build->set_weights (sweep->batch, weights);
  free_pass (sweep);
  sweep->width = (guint32) width;
  sweep->has_dropped = FALSE;
  sweep->depth = 0;
  sweep->moves = g_new (Move, width * (gsize) sweep->n_pairs);
  sweep->layer = new_layer (sweep);
  sweep->spare = new_layer (sweep);
  sweep->children = g_new (Child, width * CHILDREN_PER_PLACE);
  sweep->marks = g_new0 (guint32, width * MARKS_PER_PLACE);
}

static gboolean
is_solved (const GwLinkSweep *sweep)
{
  return sweep->depth == sweep->n_pairs && sweep->layer.size > 0;
}

GwLinkSweep *
gw_link_sweep_new (const GwLinkTable *table, const GwLinkBatchBuild *build)
{
  GwLinkBatch *batch = build->create (table);

  if (batch == nullptr)
    return nullptr;

  GwLinkSweep *sweep = g_new0 (GwLinkSweep, 1);

  sweep->build = build;
  sweep->batch = batch;
  sweep->n_words = ((gsize) table->n_tiles + 15) / 16;
  sweep->n_pairs = table->n_tiles / 2;
  sweep->bounties = g_new0 (Bounty, table->n_tiles);
  start_pass (sweep, FIRST_WIDTH);
  return sweep;
}

void
gw_link_sweep_free (GwLinkSweep *sweep)
{
  free_pass (sweep);
  sweep->build->destroy (sweep->batch);
  g_free (sweep->bounties);
  g_free (sweep);
}

gsize
gw_link_sweep_get_size (const GwLinkSweep *sweep)
{
  return measure (sweep, sweep->width);
}

int
gw_link_sweep_step (GwLinkSweep *sweep, gsize memory)
{
  if (is_solved (sweep))
    return 0;
  if (sweep->layer.size == 0)
    {
      gsize width = (gsize) sweep->width * 4 / 3;

      if (!sweep->has_dropped || width > MOST_WIDTH || measure (sweep, width) > memory)
        return 0;
      start_pass (sweep, width);
    }

  int n_positions = expand (sweep);

  if (sweep->n_expanded == sweep->layer.size)
    descend (sweep);
  return n_positions;
}

gboolean
gw_link_sweep_has_ended (const GwLinkSweep *sweep)
{
  return is_solved (sweep) || sweep->layer.size == 0;
}

void
gw_link_sweep_play (const GwLinkSweep *sweep, GwLinkTable *table)
{
  int length = sweep->depth - (sweep->layer.size == 0);
  g_autofree Move *path = g_new0 (Move, length + 1);

  for (int depth = length - 1; depth >= 0; depth--)
    path[depth] = get_moves (sweep, depth)[path[depth + 1].parent];
  gw_link_table_rewind (table, 0);
  for (int depth = 0; depth < length; depth++)
    gw_link_table_take (table, (GwLinkPair){ path[depth].a, path[depth].b });
}
