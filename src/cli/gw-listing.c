#include "cli/gw-listing.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define WIDEST_TITLE 32
#define N_LEADING_COLUMNS 2

static gboolean
is_shown (const GwListing *listing)
{
  return !listing->call->json && !gw_call_writes_to_stdout (listing->call);
}

GwListing
gw_listing_begin (const GwCall *call, const GwColumn *columns)
{
  int number_width = g_snprintf (NULL, 0, "%u", call->first + call->n_levels);
  GwListing listing = { call, { { "#", number_width, TRUE }, { _ ("Title") } } };
  int *title_width = &listing.columns[1].width;

  if (!is_shown (&listing))
    return listing;

  for (guint job = 0; job < call->n_levels && *title_width < WIDEST_TITLE; job++)
    *title_width = CLAMP (gw_terminal_measure (gw_call_get_level (call, job)->info.title),
                          *title_width, WIDEST_TITLE);
  for (int i = 0; columns[i].heading != NULL; i++)
    listing.columns[N_LEADING_COLUMNS + i] = columns[i];
  gw_terminal_print_row (listing.columns, NULL);
  return listing;
}

void
gw_listing_print_row (const GwListing *listing, guint job, const char *const *cells)
{
  if (!is_shown (listing))
    return;

  g_autofree char *number = g_strdup_printf ("%u", listing->call->first + job + 1);
  const char *row[GW_MAX_COLUMNS] = { number, gw_call_get_level (listing->call, job)->info.title };

  for (int i = N_LEADING_COLUMNS; listing->columns[i].heading != NULL; i++)
    row[i] = cells[i - N_LEADING_COLUMNS];
  gw_terminal_print_row (listing->columns, row);
}

void
gw_listing_print_detail (const GwListing *listing, const char *text)
{
  if (is_shown (listing))
    gw_terminal_print_line ("%*s  %s", listing->columns[0].width, "", text);
}

void
gw_listing_end (const GwListing *listing, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *summary = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (is_shown (listing))
    gw_terminal_print_line ("%s", summary);
}

JsonObject *
gw_json_begin (const GwCall *call, guint job)
{
  const GwLevel *level = gw_call_get_level (call, job);
  JsonObject *object = json_object_new ();

  json_object_set_int_member (object, "index", call->first + job + 1);
  json_object_set_string_member (object, "title", level->info.title);
  json_object_set_string_member (object, "kind", level->rules->id);
  return object;
}

void
gw_json_print (JsonObject *object)
{
  g_autoptr (JsonNode) node = json_node_new (JSON_NODE_OBJECT);

  json_node_take_object (node, object);

  g_autofree char *line = json_to_string (node, FALSE);

  gw_terminal_hide_progress ();
  puts (line);
}

void
gw_json_print_chosen (const GwCall *call)
{
  for (guint job = 0; call->json && job < call->n_levels; job++)
    gw_json_print (gw_json_begin (call, job));
}

void
gw_json_set_strings (JsonObject *object, const char *name, GStrv strings)
{
  JsonArray *array = json_array_new ();

  for (; *strings != NULL; strings++)
    json_array_add_string_element (array, *strings);
  json_object_set_array_member (object, name, array);
}

void
gw_json_set_cells (JsonObject *object, const GwBoard *board, const GArray *cells)
{
  JsonArray *array = json_array_new ();

  for (guint i = 0; i < cells->len; i++)
    {
      GwPoint point = gw_board_point (board, g_array_index (cells, int, i));
      JsonArray *pair = json_array_sized_new (2);

      json_array_add_int_element (pair, point.x);
      json_array_add_int_element (pair, point.y);
      json_array_add_array_element (array, pair);
    }
  json_object_set_array_member (object, "cells", array);
}

void
gw_json_set_counters (JsonObject *object, const GwRules *rules, const int *counters)
{
  json_object_set_int_member (object, "moves", counters[GW_COUNTER_MOVES]);
  if (gw_rules_shows_counter (rules, GW_COUNTER_PUSHES))
    json_object_set_int_member (object, "pushes", counters[GW_COUNTER_PUSHES]);
}
