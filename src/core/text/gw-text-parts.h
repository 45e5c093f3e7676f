/* The roles of the GwParts of a text file. Every line is in exactly one part. */

#pragma once

enum
{
  GW_PART_BLANK,
  GW_PART_HIDDEN,
  GW_PART_NOTES,
  GW_PART_TITLE_LINE,
  GW_PART_BOARD,
  GW_PART_RECORD, /* its title and moves; the parts up to the next record are its own too */
  GW_PART_KEY,    /* plus the field */
};
