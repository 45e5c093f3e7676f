#include "games/sokoban/maker/gw-reorder.h"

#include <string.h>

/* A trial of pushes on the yard, which can be taken back. */
typedef struct
{
  int player;
  int n_moves;
  int end; /* the push that it has got to */
} Trial;

/* Goes on until @end, for as long as the pushes are possible within @limit moves in all. */
static gboolean
play (GwRoute *route, Trial *trial, int end, int limit)
{
  for (; trial->end < end; trial->end++)
    {
      const GwPush *push = &route->pushes[trial->end];

      route->yard->work += 2;
      if (!gw_yard_is_blocked (route->yard, push->from) ||
          gw_yard_is_blocked (route->yard, push->to))
        return FALSE;
      trial->n_moves += 1 + gw_yard_measure (route->yard, trial->player, gw_push_get_stand (push),
                                             limit - trial->n_moves);
      if (trial->n_moves > MIN (limit, GW_FAR) || gw_yard_is_spent (route->yard))
        return FALSE;
      gw_yard_move_box (route->yard, push->from, push->to);
      trial->player = push->from;
    }
  return TRUE;
}

static void
take_back (GwRoute *route, const Trial *trial, int first)
{
  gw_pushes_take_back (route->yard, &route->pushes[first], trial->end - first);
}

/* Whether it is shorter to make the hauls from the yard's up to @middle after @ahead, which has
 * made those from there up to @end. */
static gboolean
pays_to_wait (GwRoute *route, const Trial *ahead, int middle, int end)
{
  int limit = gw_route_count_moves_between (route, route->at, end) - 1;
  int first = route->hauls[route->at].first;
  Trial trial = { ahead->player, ahead->n_moves, first };
  gboolean pays = play (route, &trial, route->hauls[middle].first, limit);

  if (pays && end < route->n_hauls)
    pays = gw_yard_measure (route->yard, trial.player,
                            gw_push_get_stand (&route->pushes[route->hauls[end].first]),
                            limit - trial.n_moves) < GW_FAR;
  take_back (route, &trial, first);
  return pays;
}

static void
swap (GwRoute *route, int middle, int end)
{
  const GwPush *early = &route->pushes[route->hauls[route->at].first];
  int n_early = route->hauls[middle].first - route->hauls[route->at].first;
  int n_late = route->hauls[end].first - route->hauls[middle].first;
  g_autofree GwPush *pushes = g_new (GwPush, n_early + n_late);

  memcpy (pushes, early + n_early, n_late * sizeof (GwPush));
  memcpy (pushes + n_late, early, n_early * sizeof (GwPush));
  gw_route_replace (route, end, pushes, n_early + n_late);
}

/* Tries each run of hauls that begins at @middle in front of the yard's haul. */
static gboolean
bring_forward (GwRoute *route, int middle, int span)
{
  int last = MIN (middle + span, route->n_hauls);
  Trial ahead = { .player = gw_route_get_player (route, route->hauls[route->at].first),
                  .end = route->hauls[middle].first };
  gboolean pays = FALSE;
  int end = middle;

  while (!pays && end < last &&
         play (route, &ahead, route->hauls[end + 1].first,
               gw_route_count_moves_between (route, route->at, end + 1)))
    pays = pays_to_wait (route, &ahead, middle, ++end);
  take_back (route, &ahead, route->hauls[middle].first);
  if (pays)
    swap (route, middle, end);
  return pays;
}

gboolean
gw_route_reorder (GwRoute *route, int start, int span)
{
  gw_route_seek (route, start);
  for (int middle = start + 1; middle <= start + span && middle < route->n_hauls; middle++)
    if (bring_forward (route, middle, span))
      return TRUE;
  return FALSE;
}
