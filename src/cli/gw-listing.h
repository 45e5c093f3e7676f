/* What a command prints for each level: a line of JSON, or a row of a table that opens with the
 * level's number and title. Nothing is printed while levels are going to standard output. */

#pragma once

#include <json-glib/json-glib.h>

#include "cli/gw-call.h"
#include "cli/gw-terminal.h"

#define GW_MAX_COLUMNS 8

typedef struct
{
  const GwCall *call;
  GwColumn columns[GW_MAX_COLUMNS + 1];
} GwListing;

/* Prints the headings. @columns are those after the number and the title. */
GwListing gw_listing_begin (const GwCall *call, const GwColumn *columns);
void gw_listing_print_row (const GwListing *listing, guint job, const char *const *cells);
/* A line of its own, under the row before it. */
void gw_listing_print_detail (const GwListing *listing, const char *text);
void gw_listing_end (const GwListing *listing, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* With the members that every line has. */
JsonObject *gw_json_begin (const GwCall *call, guint job);
/* Takes @object. */
void gw_json_print (JsonObject *object);
/* If JSON was asked for, a bare line for each chosen level. */
void gw_json_print_chosen (const GwCall *call);
void gw_json_set_strings (JsonObject *object, const char *name, GStrv strings);
void gw_json_set_cells (JsonObject *object, const GwBoard *board, const GArray *cells);
/* The moves, and the pushes if the game has them. */
void gw_json_set_counters (JsonObject *object, const GwRules *rules, const int *counters);
