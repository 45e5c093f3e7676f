/* The search for boards with gravity, where order matters.
 *
 * Positions wait in one queue for each number of pairs taken, and the search goes round the queues,
 * expanding the most open position in each. That is a beam which widens for as long as it is given,
 * and it is exhaustive: once a pair has gone, where every tile lies follows from which tiles are
 * left, so that set is an exact key, and empty queues are a proof. */

#include <string.h>

#include "games/link/solver/gw-link-solver.h"

#define FIRST_CAPACITY 256
#define ASKS_BETWEEN_CHECKS 64
#define N_GRADES 256
#define WORTH_OF_A_FACE 3
#define CARELESS_GAMES 16

/* Nodes are numbered, and 0 is none. */
#define START 1

typedef struct
{
  guint32 parent;
  guint32 next_in_queue;
  guint16 a, b; /* the pair that was taken to get here */
  guint8 n_faces_gone;
} Node;

typedef struct
{
  guint32 first[N_GRADES];
  int best; /* no higher grade has a node */
} Queue;

typedef struct
{
  GwLinkTable *table;
  const GwBudget *budget;
  GwAnswer *answer;
  guint n_asks;

  Node *nodes;
  guint64 *keys;  /* of each node: a bit for each tile taken */
  guint32 *slots; /* a hash set of nodes, twice their capacity */
  guint32 n_nodes, capacity;
  gsize n_words;

  Queue *queues;
  int score_per_grade;
  guint32 *path; /* the nodes that the table has been through, by depth */
} Search;

static guint64 *
get_key (const Search *search, guint32 node)
{
  return search->keys + node * search->n_words;
}

/* The slot that holds a node with @node's key, or the free one where it belongs. */
static guint32 *
find_slot (const Search *search, guint32 node)
{
  const guint64 *key = get_key (search, node);
  guint64 hash = 0;

  for (gsize word = 0; word < search->n_words; word++)
    hash = gw_random_mix (hash ^ key[word]);
  for (;; hash++)
    {
      guint32 *slot = &search->slots[hash & (2 * search->capacity - 1)];

      if (*slot == 0 || memcmp (get_key (search, *slot), key, search->n_words * sizeof *key) == 0)
        return slot;
    }
}

static gboolean
grow (Search *search)
{
  gsize capacity = 2 * (gsize) search->capacity;
  gsize node_size = sizeof (Node) + search->n_words * sizeof (guint64) + 2 * sizeof (guint32);

  if (capacity * node_size > MIN (search->budget->memory, G_MAXUINT32))
    return FALSE;
  search->capacity = (guint32) capacity;
  search->nodes = g_renew (Node, search->nodes, capacity);
  search->keys = g_renew (guint64, search->keys, capacity * search->n_words);
  g_free (search->slots);
  search->slots = g_new0 (guint32, 2 * capacity);
  for (guint32 node = START + 1; node < search->n_nodes; node++)
    *find_slot (search, node) = node;
  return TRUE;
}

static void
push (Search *search, Queue *queue, guint32 node, int rank)
{
  search->nodes[node].next_in_queue = queue->first[rank];
  queue->first[rank] = node;
  queue->best = MAX (queue->best, rank);
}

/* Returns 0 if @queue is empty. */
static guint32
pop (Search *search, Queue *queue)
{
  while (queue->best > 0 && queue->first[queue->best] == 0)
    queue->best--;

  guint32 node = queue->first[queue->best];

  if (node != 0)
    queue->first[queue->best] = search->nodes[node].next_in_queue;
  return node;
}

static void
go_to (Search *search, guint32 node, int depth)
{
  int shared = depth;

  for (; shared > search->table->n_turns || search->path[shared] != node; shared--)
    {
      search->path[shared] = node;
      node = search->nodes[node].parent;
    }
  gw_link_table_rewind (search->table, shared);
  while (shared++ < depth)
    {
      const Node *step = &search->nodes[search->path[shared]];

      gw_link_table_take (search->table, (GwLinkPair){ step->a, step->b });
    }
}

/* Open boards are the ones that get cleared: this counts the taken cells that touch a free one. */
static int
measure_shore (const GwLinkGrid *grid)
{
  const guint64 *rows = grid->rows.lines;
  int height = grid->columns.length;
  int count = 0;

  for (int y = 0; y < height; y++)
    {
      guint64 between = y > 0 && y + 1 < height ? rows[y - 1] & rows[y + 1] : 0;

      count += __builtin_popcountll (rows[y] & ~(between & rows[y] << 1 & rows[y] >> 1));
    }
  return count;
}

static gboolean
is_face_gone (const GwLinkTable *table, int tile)
{
  for (int other = table->tiles[tile].first; other < table->tiles[tile].end; other++)
    if (!table->tiles[other].is_taken)
      return FALSE;
  return TRUE;
}

/* To finish a face is better than to begin one, as that leaves more ways to pair the rest. */
static int
grade (const Search *search, const Node *node)
{
  int score = measure_shore (&search->table->grid) + WORTH_OF_A_FACE * node->n_faces_gone;

  return MIN (score / search->score_per_grade, N_GRADES - 1);
}

/* Adds the position after @pair, unless it is known. Returns TRUE if that is the clear board. */
static gboolean
add_child (Search *search, guint32 parent, GwLinkPair pair)
{
  GwLinkTable *table = search->table;
  guint32 node = search->n_nodes;
  guint64 *key =
      memcpy (get_key (search, node), get_key (search, parent), search->n_words * sizeof *key);

  key[pair.a / 64] |= G_GUINT64_CONSTANT (1) << pair.a % 64;
  key[pair.b / 64] |= G_GUINT64_CONSTANT (1) << pair.b % 64;

  guint32 *slot = find_slot (search, node);

  if (*slot != 0)
    return FALSE;
  *slot = search->n_nodes++;
  search->answer->work++;
  gw_link_table_take (table, pair);
  if (gw_link_table_is_clear (table))
    return TRUE;

  search->nodes[node] = (Node){
    .parent = parent,
    .a = (guint16) pair.a,
    .b = (guint16) pair.b,
    .n_faces_gone = (guint8) (search->nodes[parent].n_faces_gone + is_face_gone (table, pair.a)),
  };
  push (search, &search->queues[table->n_turns], node, grade (search, &search->nodes[node]));
  gw_link_table_rewind (table, table->n_turns - 1);
  return FALSE;
}

static gboolean
must_stop (Search *search)
{
  GwAnswer *answer = search->answer;

  if (search->n_asks++ % ASKS_BETWEEN_CHECKS == 0 || answer->work == search->budget->work)
    answer->limit = gw_budget_check (search->budget, answer->work);
  if (answer->limit == GW_LIMIT_NONE && search->n_nodes == search->capacity && !grow (search))
    answer->limit = GW_LIMIT_MEMORY;
  return answer->limit != GW_LIMIT_NONE;
}

static GwVerdict
run (Search *search)
{
  GwLinkTable *table = search->table;
  int n_depths = table->n_tiles / 2;

  for (int depth = 0, n_empty = 0; n_empty < n_depths; depth = (depth + 1) % n_depths)
    {
      guint32 node = pop (search, &search->queues[depth]);

      n_empty = node == 0 ? n_empty + 1 : 0;
      if (node == 0)
        continue;
      go_to (search, node, depth);
      for (GwLinkCursor cursor = { 0 }; gw_link_table_next_pair (table, &cursor);)
        {
          if (must_stop (search))
            return GW_VERDICT_UNKNOWN;
          if (add_child (search, node, cursor.pair))
            return GW_VERDICT_SOLVED;
        }
    }
  return GW_VERDICT_UNSOLVABLE;
}

static GwVerdict
search_thoroughly (GwLinkTable *table, const GwBudget *budget, GwAnswer *answer)
{
  g_autofree Queue *queues = g_new0 (Queue, table->n_tiles / 2);
  g_autofree guint32 *path = g_new0 (guint32, table->n_tiles / 2);
  Search search = {
    .table = table,
    .budget = budget,
    .answer = answer,
    .n_nodes = START + 1,
    .capacity = FIRST_CAPACITY,
    .n_words = ((gsize) table->n_tiles + 63) / 64,
    .queues = queues,
    .score_per_grade = 1 + 7 * gw_board_n_cells (table->board) / (4 * N_GRADES),
    .path = path,
  };

  search.nodes = g_new0 (Node, FIRST_CAPACITY);
  search.keys = g_new0 (guint64, FIRST_CAPACITY * search.n_words);
  search.slots = g_new0 (guint32, 2 * FIRST_CAPACITY);
  path[0] = START;
  push (&search, &queues[0], START, 0);

  GwVerdict verdict = run (&search);

  g_free (search.nodes);
  g_free (search.keys);
  g_free (search.slots);
  return verdict;
}

/* Boards with many pairs open at once would swamp the queues, and careless play clears them. */
GwVerdict
gw_link_search_orders (GwLinkTable *table, const GwBudget *budget, GwAnswer *answer)
{
  GwRandom random = { 0 };

  for (int game = 0; game < CARELESS_GAMES; game++)
    {
      answer->limit = gw_budget_check (budget, answer->work);
      if (answer->limit != GW_LIMIT_NONE)
        return GW_VERDICT_UNKNOWN;
      if (gw_link_table_play_at_random (table, &random))
        return GW_VERDICT_SOLVED;
      answer->work += (guint64) table->n_turns;
    }
  gw_link_table_rewind (table, 0);
  return search_thoroughly (table, budget, answer);
}
