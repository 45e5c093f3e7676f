/* Shared by the files that make up GwLevelList. */

#pragma once

#include "app/gw-connect.h"
#include "app/window/gw-level-list.h"
#include "model/collection/gw-arrange.h"
#include "model/collection/gw-duplicates.h"
#include "model/collection/gw-level-model.h"
#include "model/collection/gw-query.h"
#include "model/collection/gw-survey.h"

struct _GwLevelList
{
  AdwBin parent_instance;

  GtkEditable *search;
  GtkListView *view;
  GtkWidget *no_results, *check_bar, *narrow_bar, *prune_button, *edit_bar, *play_bar;
  GtkProgressBar *check_progress;
  GtkLabel *narrow_label, *score_label;
  GMenuModel *row_menu;
  GtkWidget *popover;

  GwDocument *document;
  GwSurvey *survey;
  GwScorecard *scorecard;
  GwMode mode;

  GwQuery query;
  GwLevelFilter narrowing; /* nullptr, or what the list is kept to besides the query */
  GwLevelModel *shown;
  GtkSelectionModel *selection;
  GHashTable *items;   /* the GtkListItems that are bound to a level */
  gboolean is_filling; /* some of those still lack their row */
  gboolean syncing;    /* the selection is following the document */
  gboolean had_focus;  /* before the splice under way */
  guint refresh_source;

  double drop_y;
  guint scroll_tick;

  GSimpleActionGroup *actions;
  gboolean sort_after_check;
  GCancellable *finding; /* from when duplicates are sought until they are forgotten */
  GArray *originals;     /* while only the duplicates are shown: see gw_duplicates_find_finish() */
};

/* gw-level-list.c */
/* Hands the focus on to the board. */
void gw_level_list_leave (GwLevelList *self);
void gw_level_list_refilter (GwLevelList *self);

/* gw-level-list-actions.c */
void gw_level_list_init_actions (GwLevelList *self);
void gw_level_list_add_actions (GwLevelList *self, const GActionEntry *entries, int n_entries);
void gw_level_list_update_actions (GwLevelList *self);
/* The toast goes once Undo would undo something else. */
void gw_level_list_offer_undo (GwLevelList *self, const char *text);
void gw_level_list_delete (GwLevelList *self, const GArray *indices);
/* These select the levels in their new place. */
gboolean gw_level_list_insert (GwLevelList *self, guint position, GwCollection *levels);
void gw_level_list_move (GwLevelList *self, const GArray *indices, guint before);

/* gw-level-list-drag.c */
void gw_level_list_init_drop (GwLevelList *self);
void gw_level_list_init_drag (GtkListItem *item);

/* gw-level-list-review.c */
void gw_level_list_init_review (GwLevelList *self);
void gw_level_list_show_all (GwLevelList *self);
/* GW_UNIQUE unless duplicates are being shown, and this level is one. */
guint gw_level_list_get_original (GwLevelList *self, guint index);

/* gw-level-list-rows.c */
GtkListItemFactory *gw_level_list_new_factory (GwLevelList *self);
void gw_level_list_refresh_rows (GwLevelList *self);

/* gw-level-list-selection.c */
void gw_level_list_init_selection (GwLevelList *self);
void gw_level_list_go_to (GwLevelList *self, guint index);
/* The indices of the selected levels; of the current one, if none is. */
GArray *gw_level_list_dup_selected (GwLevelList *self);
void gw_level_list_select (GwLevelList *self, guint first, guint count);
/* Makes the level of @item the selection, unless it is part of it. */
void gw_level_list_select_item (GwLevelList *self, GtkListItem *item);
