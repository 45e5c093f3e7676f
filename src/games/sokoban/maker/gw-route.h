/* A solution as the optimiser sees it: its moves, the pushes among them, and the hauls, which are
 * the runs of pushes of one box. A route keeps its yard at the position before one of the hauls. */

#pragma once

#include "games/sokoban/maker/gw-yard.h"

typedef struct
{
  int from; /* the box's cell, and afterwards the player's */
  int to;
  int move; /* its place in the moves */
} GwPush;

typedef struct
{
  int box;      /* numbered in reading order at the start */
  int from, to; /* of the box */
  int first;    /* of its pushes, which end where the next haul's begin */
} GwHaul;

typedef struct
{
  GwYard *yard;
  GwMetric metric;
  GString *moves;
  int n_pushes, n_hauls, n_boxes;
  GwPush *pushes;
  GwHaul *hauls; /* and one more, which has only its first push */
  int player;    /* at the start */

  int at;     /* the haul that the yard stands before */
  int *boxes; /* their cells there */
  guint64 hash;

  /*< private >*/
  int *box_at;
} GwRoute;

/* Moves and pushes in one number, which is lower for the better solution under the metric. */
typedef guint64 GwCost;

/* @moves solve @board, and push with capitals. */
GwRoute *gw_route_new (GwYard *yard, const GwBoard *board, const char *moves, GwMetric metric);
void gw_route_free (GwRoute *self);
/* An upper bound on the bytes that a route and its yard take. */
gsize gw_route_estimate_size (const GwBoard *board, const char *moves);

void gw_route_seek (GwRoute *self, int haul);
/* Cuts out whatever returns to an earlier position, and makes each walk a shortest one. */
void gw_route_straighten (GwRoute *self);
/* Replaces the hauls from the yard's up to @end, and the walks on either side of them, with
 * @pushes, which must lead to the same position. */
void gw_route_replace (GwRoute *self, int end, const GwPush *pushes, int n_pushes);

/* Undoes @pushes on @yard, the last first. */
void gw_pushes_take_back (GwYard *yard, const GwPush *pushes, int n_pushes);

/* Where the player stands to make @push. */
static inline int
gw_push_get_stand (const GwPush *push)
{
  return 2 * push->from - push->to;
}

/* Where the player is, and how many moves it has made, before it walks to push number @push. */
static inline int
gw_route_get_player (const GwRoute *route, int push)
{
  return push > 0 ? route->pushes[push - 1].from : route->player;
}

static inline int
gw_route_count_moves (const GwRoute *route, int push)
{
  return push > 0 ? route->pushes[push - 1].move + 1 : 0;
}

/* The moves that gw_route_replace() would replace: from the end of the haul before @start to the
 * first push of @end. */
static inline int
gw_route_count_moves_between (const GwRoute *route, int start, int end)
{
  int last =
      end < route->n_hauls ? route->pushes[route->hauls[end].first].move : (int) route->moves->len;

  return last - gw_route_count_moves (route, route->hauls[start].first);
}

static inline GwCost
gw_route_cost (const GwRoute *route, int n_moves, int n_pushes)
{
  return route->metric == GW_METRIC_PUSHES ? (GwCost) n_pushes << 32 | n_moves
                                           : (GwCost) n_moves << 32 | n_pushes;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwRoute, gw_route_free)
