/* A move is made in a whole set of positions at once, by following its line down the levels of the
 * diagram. A set is closed under the moves that lie wholly in its own chutes before any line comes
 * in from an earlier one (saturation), so each such part is explored once, however many positions
 * share it.
 *
 * Besides rays, two shapes of line reach beyond the chutes of their tiles. An arch runs along an
 * earlier chute and sends two legs on. A cup is the opposite: two legs that look for a later chute
 * to meet in. */

#include "games/link/solver/gw-link-reach.h"

#include "games/link/gw-link-gravity.h"
#include "games/link/solver/gw-link-sight.h"

constexpr int N_MEMOS = 1 << 16;
constexpr int STEPS_BETWEEN_PAUSES = 4096;

/* What a ray is followed for, if it is not to take a tile with a given face. */
enum
{
  ARCH = GW_LINK_MAX_FACE + 1,
  CUP,
};

typedef struct
{
  guint64 lanes, may_turn;
  guint64 tag; /* the rest of the ray, and what it was followed for */
  const GwLinkSet *set;
  GwLinkSet *result;
} Memo;

typedef struct
{
  GwLinkChutes chutes;
  GwLinkDraft draft;
} Level;

struct GwLinkReach
{
  GwLinkSets *sets;
  Level levels[GW_LINK_MAX_SIDE + 1];
  int n_levels;
  int length;
  guint64 inside; /* the places of a chute */
  gboolean is_open;

  GwLinkPauseFunc pause;
  gpointer user_data;
  int n_steps;
  gboolean has_given_up;

  Memo memos[N_MEMOS]; /* a new one overwrites an old one */
};

static GwLinkSet *follow (GwLinkReach *reach, Level *level, GwLinkSet *set, GwLinkRay ray, int aim);
static GwLinkSet *close_set (GwLinkReach *reach, Level *level, GwLinkSet *set);

/* Returns FALSE once the search has been given up; after that, results mean nothing. */
static gboolean
spend (GwLinkReach *reach, int n_steps)
{
  reach->n_steps += n_steps;
  while (reach->n_steps >= STEPS_BETWEEN_PAUSES && !reach->has_given_up)
    {
      gsize size = sizeof *reach + gw_link_sets_get_size (reach->sets);

      for (int i = 0; i < reach->n_levels; i++)
        size += reach->levels[i].chutes.size;
      reach->n_steps -= STEPS_BETWEEN_PAUSES;
      reach->has_given_up = !reach->pause (reach->user_data, size);
    }
  return !reach->has_given_up;
}

static inline guint64
sight (GwLinkReach *reach, GwLinkSet *set, GwLinkRay ray)
{
  if (set->sight == nullptr)
    gw_link_sight_survey (reach->sets, set, reach->length);
  return gw_link_sight_get_faces (set->sight, ray);
}

/* What @set becomes when a tile with @face is taken at the end of @ray. */
static inline GwLinkSet *
seek (GwLinkReach *reach, Level *level, GwLinkSet *set, GwLinkRay ray, int face)
{
  return sight (reach, set, ray) & gw_link_face_bit (face) ? follow (reach, level, set, ray, face)
                                                           : nullptr;
}

/* Those of @set in which two @legs can meet. */
static GwLinkSet *
meet (GwLinkReach *reach, Level *level, GwLinkSet *set, guint64 legs)
{
  if (set->n_branches == 0)
    return reach->is_open ? set : nullptr;
  return legs & ~set->ever_free ? nullptr : follow (reach, level, set, (GwLinkRay){ legs }, CUP);
}

/* What @set becomes when a pair is taken at the ends of any two of @legs. */
static GwLinkSet *
span_arch (GwLinkReach *reach, Level *level, GwLinkSet *set, guint64 legs)
{
  if (set->n_branches == 0 || (legs & (legs - 1)) == 0)
    return nullptr;
  return follow (reach, level, set, (GwLinkRay){ legs }, ARCH);
}

static inline void
add_without (GwLinkReach *reach, Level *level, GwLinkChute *chute, guint64 places, GwLinkSet *rest)
{
  if (rest == nullptr)
    return;

  /* The higher tile goes first, so that the lower is still at its place. */
  if (places & (places - 1))
    chute =
        gw_link_chutes_take (&level->chutes, chute, gw_link_first_place (places & (places - 1)));
  chute = gw_link_chutes_take (&level->chutes, chute, gw_link_first_place (places));
  gw_link_sets_add (reach->sets, &level->draft, chute, rest);
}

static inline guint64
find_face (const GwLinkChute *chute, guint64 among, int face)
{
  guint64 found = 0;

  for (; among != 0; among &= among - 1)
    found |= chute->faces[gw_link_first_place (among)] == face ? among & -among : 0;
  return found;
}

static void
pass_ray (GwLinkReach *reach, Level *level, GwLinkBranch branch, GwLinkRay ray, int face)
{
  GwLinkChute *chute = branch.chute;
  guint64 ends = gw_link_ray_find_ends (ray, chute);
  guint64 unturned = gw_link_ray_get_unturned (ray, chute);
  guint64 cup_ends = unturned != 0 ? chute->tiles & branch.rest->ever_free : 0;
  GwLinkRay beyond = gw_link_ray_cross (ray, chute, reach->inside);

  for (guint64 left = find_face (chute, ends | cup_ends, face); left != 0; left &= left - 1)
    {
      guint64 end = left & -left;

      add_without (reach, level, chute, end,
                   end & ends ? branch.rest : meet (reach, level + 1, branch.rest, unturned | end));
    }
  gw_link_sets_add (reach->sets, &level->draft, chute,
                    seek (reach, level + 1, branch.rest, beyond, face));
}

static void
pass_cup (GwLinkReach *reach, Level *level, GwLinkBranch branch, guint64 legs)
{
  guint64 taken = gw_link_chute_get_taken (branch.chute);

  if (legs & taken)
    return;
  if (legs & ~gw_link_span (taken, gw_link_first_place (legs)))
    branch.rest = meet (reach, level + 1, branch.rest, legs);
  gw_link_sets_add (reach->sets, &level->draft, branch.chute, branch.rest);
}

/* The moves in which one of @legs, or both, ends in the chute of @branch. */
static void
end_arch (GwLinkReach *reach, Level *level, GwLinkBranch branch, guint64 legs)
{
  GwLinkChute *chute = branch.chute;
  GwLinkRay beyond = { legs & ~gw_link_chute_get_taken (chute) };
  guint64 in_sight = legs & chute->tiles ? sight (reach, branch.rest, beyond) : 0;
  guint64 passed = 0;

  for (guint64 left = legs & chute->tiles; left != 0; left &= left - 1)
    {
      guint64 end = left & -left;
      int face = chute->faces[gw_link_first_place (left)];

      if (passed & gw_link_face_bit (face))
        for (guint64 twins = find_face (chute, legs & (end - 1), face); twins != 0;
             twins &= twins - 1)
          add_without (reach, level, chute, end | (twins & -twins), branch.rest);
      if (in_sight & gw_link_face_bit (face))
        add_without (reach, level, chute, end,
                     follow (reach, level + 1, branch.rest, beyond, face));
      passed |= gw_link_face_bit (face);
    }
}

static void
pass_arch (GwLinkReach *reach, Level *level, GwLinkBranch branch, guint64 legs)
{
  guint64 taken = gw_link_chute_get_taken (branch.chute);
  guint64 through = legs & ~taken;

  end_arch (reach, level, branch, legs);

  /* Legs that could meet in this chute make an arch of its own, under which the set is closed. */
  if (through != 0 && (through & ~gw_link_span (taken, gw_link_first_place (through))))
    gw_link_sets_add (reach->sets, &level->draft, branch.chute,
                      span_arch (reach, level + 1, branch.rest, through));
}

static GwLinkSet *
follow (GwLinkReach *reach, Level *level, GwLinkSet *set, GwLinkRay ray, int aim)
{
  guint64 tag = (guint64) (aim << 16 | ray.unturned << 8 | ray.margins);
  guint64 hash = gw_random_mix (ray.lanes + 5 * ray.may_turn) ^ (tag << 32 | set->hash);
  Memo *memo = &reach->memos[gw_random_mix (hash) % N_MEMOS];

  if (memo->set == set && memo->tag == tag && memo->lanes == ray.lanes &&
      memo->may_turn == ray.may_turn)
    return memo->result;
  if (!spend (reach, 2 * set->n_branches))
    return nullptr;
  for (int i = 0; i < set->n_branches; i++)
    if (aim == ARCH)
      pass_arch (reach, level, set->branches[i], ray.lanes);
    else if (aim == CUP)
      pass_cup (reach, level, set->branches[i], ray.lanes);
    else
      pass_ray (reach, level, set->branches[i], ray, aim);

  GwLinkSet *result = gw_link_sets_finish (reach->sets, &level->draft);

  *memo = (Memo){ ray.lanes, ray.may_turn, tag, set, result };
  return result;
}

/* Closes @rest under the moves that leave @chute as it is: its own, and the arches in @chute. */
static GwLinkSet *
close_rest (GwLinkReach *reach, Level *level, const GwLinkChute *chute, GwLinkSet *rest)
{
  guint64 taken = gw_link_chute_get_taken (chute);
  gboolean is_by_margin = reach->is_open && level == reach->levels;

  for (GwLinkSet *before = nullptr; rest != before && !reach->has_given_up;)
    {
      rest = before = close_set (reach, level + 1, rest);
      for (guint64 left = reach->inside & ~taken; left != 0;)
        {
          guint64 legs =
              is_by_margin ? left : left & gw_link_span (taken, gw_link_first_place (left));

          rest = gw_link_sets_unite (reach->sets, rest, span_arch (reach, level + 1, before, legs));
          left &= ~legs;
        }
    }
  return rest;
}

static GwLinkRay
cast_ray (const GwLinkReach *reach, const GwLinkChute *chute, int place)
{
  guint64 span = gw_link_span (gw_link_chute_get_taken (chute), place) & reach->inside;
  GwLinkRay ray = { span, span, (guint8) (place + 1) };

  if (reach->is_open)
    ray.margins = (span & 1 ? GW_LINK_FOOT_MARGIN : 0) |
                  (span > reach->inside >> 1 ? GW_LINK_HEAD_MARGIN : 0);
  return ray;
}

/* The moves that take a tile from the chute of @branch, and need no earlier chute. */
static void
start_lines (GwLinkReach *reach, Level *level, GwLinkBranch branch)
{
  GwLinkChute *chute = branch.chute;
  guint64 passed = 0;

  if (reach->is_open && level == reach->levels)
    end_arch (reach, level, branch, reach->inside);
  for (guint64 left = chute->tiles; left != 0; left &= left - 1)
    {
      guint64 start = left & -left;
      int face = chute->faces[gw_link_first_place (left)];
      GwLinkRay ray = cast_ray (reach, chute, gw_link_first_place (left));

      if (passed & gw_link_face_bit (face))
        for (guint64 twins = find_face (chute, start - 1, face); twins != 0; twins &= twins - 1)
          {
            guint64 pair = start | (twins & -twins);

            add_without (reach, level, chute, pair,
                         twins & -twins & ray.lanes >> 1
                             ? branch.rest
                             : meet (reach, level + 1, branch.rest, pair));
          }
      add_without (reach, level, chute, start, seek (reach, level + 1, branch.rest, ray, face));
      passed |= gw_link_face_bit (face);
    }
}

/* All that can be reached from @set by moves within its own chutes. A chute only loses tiles, so
 * one pass from the fullest to the emptiest is enough. */
static GwLinkSet *
close_set (GwLinkReach *reach, Level *level, GwLinkSet *set)
{
  GwLinkDraft *draft = &level->draft;

  if (set->closure != nullptr)
    return set->closure;
  for (int i = 0; i < set->n_branches; i++)
    gw_link_sets_add (reach->sets, draft, set->branches[i].chute, set->branches[i].rest);
  for (int n_tiles = draft->most_tiles; n_tiles >= 0; n_tiles--)
    for (GwLinkChute *chute = draft->by_count[n_tiles];
         chute != nullptr && spend (reach, 1 + n_tiles); chute = chute->next)
      {
        chute->rest = close_rest (reach, level, chute, chute->rest);
        g_assert (chute->rest != nullptr);
        start_lines (reach, level, (GwLinkBranch){ chute, chute->rest });
      }
  set->closure = gw_link_sets_finish (reach->sets, draft);
  return set->closure->closure = set->closure;
}

static GwLinkSet *
read_position (GwLinkReach *reach, const GwBoard *board)
{
  GwLinkSet *set = gw_link_sets_get_end (reach->sets);

  for (int i = reach->n_levels - 1; i >= 0; i--)
    {
      Level *level = &reach->levels[i];

      gw_link_sets_add (reach->sets, &level->draft, gw_link_chutes_read (&level->chutes, board, i),
                        set);
      set = gw_link_sets_finish (reach->sets, &level->draft);
    }
  return set;
}

GwLinkReach *
gw_link_reach_new (const GwBoard *board, GwLinkPauseFunc pause, gpointer user_data)
{
  GwLinkReach *reach = g_new0 (GwLinkReach, 1);
  int length = gw_link_find_course (board, 0).length;

  reach->sets = gw_link_sets_new ();
  reach->n_levels = gw_link_count_chutes (board);
  reach->length = length;
  reach->inside = gw_link_all_places (length);
  reach->is_open = gw_link_has_open_border (board);
  reach->pause = pause;
  reach->user_data = user_data;
  for (int i = 0; i < reach->n_levels; i++)
    gw_link_chutes_init (&reach->levels[i].chutes, length);
  return reach;
}

void
gw_link_reach_free (GwLinkReach *reach)
{
  for (int i = 0; i < reach->n_levels; i++)
    gw_link_chutes_clear (&reach->levels[i].chutes);
  gw_link_sets_free (reach->sets);
  g_free (reach);
}

gboolean
gw_link_reach_explore (GwLinkReach *reach, GwLinkTable *table, GwLinkSet **reached)
{
  GwLinkSet *set = nullptr;
  int n_turns = table->n_turns;

  /* Tiles may be in mid-air until the first pair goes, so the table makes that move. */
  for (GwLinkCursor cursor = {};
       gw_link_table_next_pair (table, &cursor) && spend (reach, table->n_tiles);)
    {
      gw_link_table_take (table, cursor.pair);
      set = gw_link_sets_unite (reach->sets, set, read_position (reach, table->board));
      gw_link_table_rewind (table, n_turns);
    }
  *reached = set != nullptr ? close_set (reach, reach->levels, set) : nullptr;
  return !reach->has_given_up;
}
