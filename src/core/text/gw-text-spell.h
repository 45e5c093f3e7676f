/* Writes the pieces of a text file afresh, each in a form that cannot be misread. */

#pragma once

#include "core/gw-format.h"

typedef struct
{
  GString *rows; /* with \n for the line ends */
  char *margins; /* the value for that key; empty if there are none */
} GwBoardText;

/* @floor is the character for floor, where the game has a choice. */
GwBoardText gw_spell_board (const GwRules *rules, const GwBoard *board, char floor, gboolean coded);
void gw_board_text_clear (GwBoardText *text);

/* Makes the text end with a line end, or with a blank line, unless it is empty. */
void gw_spell_line_end (GwWriting *writing);
void gw_spell_blank_line (GwWriting *writing);

void gw_spell_value (GwWriting *writing, const char *value);
void gw_spell_key (GwWriting *writing, const char *key, const char *value);
void gw_spell_notes (GwWriting *writing, const GwRules *rules, const char *notes);
void gw_spell_record (GwWriting *writing, const GwRules *rules, const GwRecord *record);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwBoardText, gw_board_text_clear)
