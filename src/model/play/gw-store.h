/* The files of the player's progress. Each board has a folder, named after a digest of the board,
 * with its standing in one key file that is replaced whole under a lock. All of this blocks. */

#pragma once

#include "model/play/gw-standing.h"

#define GW_STORE_VERSION 1

/* Changes a standing that has just been read. Returns FALSE if it left it as it was. */
typedef gboolean (*GwStandingFunc) (GwStanding *standing, gpointer user_data);

char *gw_store_find_folder (const char *root, const GwRules *rules, const GwBoard *board);

/* Reads the standing in @folder and, with a @change, writes it back. Whatever goes wrong, returns
 * as much as is known, and sets @trouble to a message for the user. */
GwStanding *gw_store_access (const char *folder,
                             const GwRules *rules,
                             const GwBoard *board,
                             GwStandingFunc change,
                             gpointer user_data,
                             GError **trouble);

/* Replaces the file at @path, atomically and durably, and makes its folder if need be. */
gboolean gw_store_write (const char *path, const char *text, GError **error);
/* Renames a damaged file, and sets @trouble to say so. Returns FALSE if it is still in the way. */
gboolean gw_store_set_aside (const char *path, GError **trouble);
/* Sets @error to say that progress cannot be saved at @path, for the reason in errno. */
void gw_store_set_error (const char *path, GError **error);
