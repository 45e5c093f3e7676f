/* What the tests of playing share. */

#pragma once

#include "model/play/gw-recorder.h"
#include "support/gw-test.h"

GwLevel *gw_test_level (const char *game, const char *rows);
/* A link puzzle. */
GwLevel *gw_test_timed_level (const char *rows, int seconds);
/* A small level that can be played, made by the game's generator. */
GwLevel *gw_test_generated_level (const GwRules *rules, guint64 seed);
GwGame *gw_test_game (const char *game, const char *rows);

/* Sends a step for each letter of @lurd. */
void gw_test_steer (GwGame *game, const char *lurd);
gboolean gw_test_carry (GwGame *game, GwPoint from, GwPoint to);
/* Does what a restless player might, which may come to nothing. */
void gw_test_fidget (GwGame *game, GwRandom *random);

/* A recorder on a new game, once the unfinished one is back. */
GwRecorder *gw_test_open (GwProgress *progress, const GwLevel *level);
GwStanding *gw_test_standing (GwProgress *progress, const GwLevel *level);
/* The paths of the level's files whose names start with @prefix. */
GStrv gw_test_list_files (const GwLevel *level, const char *prefix);

/* A GAsyncReadyCallback that puts a reference to the result in the variable at @user_data. */
void gw_test_keep_result (GObject *object, GAsyncResult *result, gpointer user_data);
/* For swapped signal handlers. */
void gw_test_count (int *count);

#define gw_assert_moves(game, moves)                                                               \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *played_ = gw_game_dup_moves (game);                                           \
    g_assert_cmpstr (played_, ==, moves);                                                          \
  }                                                                                                \
  G_STMT_END
