/* What a window is doing with its document. */

#pragma once

typedef enum
{
  GW_MODE_EDIT,
  GW_MODE_PLAY,
  GW_MODE_TEST, /* play that records nothing, or a solution being watched */
} GwMode;

/* How to begin with a document. */
typedef struct
{
  GwMode mode;
  int level; /* from 1; 0 for no wish */
} GwStart;
