/* Shared by the files that make up GwWindow. */

#pragma once

#include "app/window/gw-window.h"

typedef void (*GwWindowFunc) (GwWindow *self);

struct _GwWindow
{
  AdwApplicationWindow parent_instance;

  GtkWidget *list_button, *home_button, *history_box, *mode_switch;
  AdwSplitButton *open_button;
  AdwWindowTitle *start_title;
  GtkLabel *name_label;
  GtkWidget *modified_mark;
  GtkMenuButton *menu_button;
  GMenuModel *main_menu;
  GMenu *new_menu;
  GtkOverlay *toast_area;
  AdwBin *page;
  GtkRevealer *notice;
  GtkLabel *notice_label;
  GtkButton *notice_button;

  GwWorkspace *workspace; /* nullptr while there is no document */

  /* While a document is on its way. */
  GCancellable *loading;
  GFile *loading_file;
  GwStart start;

  gboolean confirming;     /* the user is being asked about unsaved work */
  GwWindowFunc after_save; /* is waiting for the save under way */
  guint dismissed_notices;

  gboolean is_replaying;     /* an event that had to wait */
  gboolean is_press_waiting; /* so the pointer's other events must wait too */
  GdkEvent *last_motion;
};

/* gw-window.c */
GwProgress *gw_window_get_progress (GwWindow *self);
/* These are nullptr while there is no document, and the file also if it is untitled. */
GwStorage *gw_window_get_storage (GwWindow *self);
GFile *gw_window_get_file (GwWindow *self);
/* These are also nullptr if the file is bundled. */
GFile *gw_window_get_own_file (GwWindow *self);
GFile *gw_window_dup_folder (GwWindow *self);
/* How to come back to where the user is in the document. */
GwStart gw_window_get_place (GwWindow *self);
gboolean gw_window_is_modified (GwWindow *self);
/* These give up the present document, and its unsaved work. */
void gw_window_set_storage (GwWindow *self, GwStorage *storage, GwMode mode);
void gw_window_show_start (GwWindow *self);
void gw_window_remember_file (GwWindow *self);

/* gw-window-actions.c */
void gw_window_init_actions (GwWindow *self);
void gw_window_update_actions (GwWindow *self);

/* gw-window-load.c */
/* Opens @collection, which it takes, as an untitled document. */
void gw_window_adopt (GwWindow *self, GwCollection *collection, GwMode mode);
/* Begins a run of quick play. */
void gw_window_deal (GwWindow *self, const GwRules *rules, const GwPreset *preset);
/* Opens @file again in the encoding that the user chooses. */
void gw_window_choose_encoding (GwWindow *self, GFile *file);
/* Goes back to what the file holds, or to the start page if there is none. */
void gw_window_revert (GwWindow *self);
void gw_window_stop_loading (GwWindow *self);

/* gw-window-notices.c */
void gw_window_init_notices (GwWindow *self);
void gw_window_update_notice (GwWindow *self);
void gw_window_tell_of_restoring (GwWindow *self);

/* gw-window-open.c */
void gw_window_init_opening (GwWindow *self);

/* gw-window-save.c */
void gw_window_init_saving (GwWindow *self);
/* Calls @then once the work is saved, or the user has agreed to lose it; perhaps never. */
void gw_window_confirm (GwWindow *self, GwWindowFunc then);

/* gw-window-type-ahead.c */
void gw_window_init_type_ahead (GwWindow *self);
