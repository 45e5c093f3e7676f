/* The lines around boards and moves: keys, comments and prose. */

#pragma once

#include "core/gw-rules.h"
#include "core/gw-span.h"

typedef enum
{
  GW_LINE_BLANK,
  GW_LINE_HIDDEN,  /* opens with :: */
  GW_LINE_COMMENT, /* a whole block, from Comment: to Comment-End: */
  GW_LINE_KEY,
  GW_LINE_PROSE,
} GwLineKind;

typedef struct
{
  GwLineKind kind;
  gboolean is_remark; /* opens with ; */
  GwSpan whole;       /* with its line end */
  GwSpan unquoted;    /* without that, or any > before it */
  GwSpan text;        /* also without the ; and the space around it */
  GwSpan key, value;  /* of a key, or of the first line of a comment */
} GwLine;

/* The keys that stand for something other than notes. A game's options follow GW_FIELD_OPTIONS. */
enum
{
  GW_FIELD_NONE = -1,
  GW_FIELD_GAME,
  GW_FIELD_TITLE,
  GW_FIELD_AUTHOR,
  GW_FIELD_MARGINS,
  GW_FIELD_OPTIONS,
  GW_N_FIELDS = GW_FIELD_OPTIONS + GW_MAX_OPTIONS,
};

/* @line without the > of a quoted mail. */
GwSpan gw_line_unquote (GwSpan line);
gboolean gw_line_take (GwSpan *rest, gboolean unquote, GwLine *line);

int gw_line_get_field (const GwLine *line, const GwRules *rules);
/* In lower case, for an option. */
const char *gw_field_get_key (int field, const GwRules *rules);
/* Whether it is a key such as "Level: 7", which is a title for all its colon. */
gboolean gw_line_names_level (const GwLine *line);
/* Whether it has a word such as "solution" in it. */
gboolean gw_text_names_record (GwSpan text);
/* Whether it is a key that means nothing to us, and so is safe to write outside a comment. */
gboolean gw_line_is_plain_key (GwSpan text, const GwRules *rules);

/* A value is put in quotes only where it would lose the space at its ends. */
gboolean gw_value_needs_quotes (GwSpan value);
GwSpan gw_value_unquote (GwSpan value);
/* @text without the quotes that enclose it, if any do. */
GwSpan gw_title_unquote (GwSpan text);

/* Takes a line off @rest, which is what follows the first line of @comment. Returns FALSE at the
 * line that ends the block. */
gboolean gw_comment_take_line (const GwLine *comment, GwSpan *rest, GwSpan *line);
/* Whether @line gains a leading space in a comment, since it is blank or would end the block. */
gboolean gw_comment_escapes (GwSpan line);
