#include "games/sokoban/formats/gw-slc.h"

/* The root element starts within this many bytes. */
constexpr int MAX_PROLOGUE = 65536;

const char *const gw_slc_elements[] = { "Title", "Description", "Email", "Url" };

static GwSpan
find_stated_encoding (GwSpan text)
{
  text = gw_span_trim ((GwSpan){ text.start, text.start + MIN (gw_span_length (text), 256) });
  if (!gw_span_take (&text, "<?xml") || (text.end = gw_span_find (text, "?>")) == nullptr)
    return (GwSpan){ nullptr };
  /* A declaration that runs on into elements is none, or moving those would change the encoding. */
  if (gw_span_find (text, "<") != nullptr)
    return (GwSpan){ nullptr };
  return gw_slc_find_attribute (text, "encoding");
}

GwSpan
gw_slc_find_attribute (GwSpan tag, const char *name)
{
  for (const char *equals = nullptr; (equals = gw_span_find (tag, "=")) != nullptr;)
    {
      GwSpan word = gw_span_trim ((GwSpan){ tag.start, equals });
      GwSpan value = gw_span_trim ((GwSpan){ equals + 1, tag.end });

      for (const char *c = word.start; c < word.end; c++)
        if (g_ascii_isspace (*c))
          word.start = c + 1;
      if (gw_span_is_empty (value) || !gw_char_is_in (*value.start, "\"'"))
        break;
      value.end = memchr (value.start + 1, *value.start, gw_span_length (value) - 1);
      if (value.end == nullptr)
        break;
      if (gw_span_is (word, name))
        return (GwSpan){ value.start + 1, value.end };
      tag.start = value.end + 1;
    }
  return (GwSpan){ nullptr };
}

GwMatch
gw_slc_recognise (const GwRules *rules, GwSpan text)
{
  text =
      gw_span_trim ((GwSpan){ text.start, text.start + MIN (gw_span_length (text), MAX_PROLOGUE) });
  if (gw_span_is_empty (text) || *text.start != '<')
    return GW_MATCH_NONE;
  return gw_span_find (text, "<SokobanLevels") != nullptr ||
                 gw_span_find (text, "<LevelCollection") != nullptr
             ? GW_MATCH_CERTAIN
             : GW_MATCH_NONE;
}

char *
gw_slc_get_encoding (GwSpan bytes)
{
  GwSpan stated = find_stated_encoding (bytes);
  const char *start = bytes.start;

  /* XML in UTF-16 says so with its byte order mark, and then its first bracket. */
  if (gw_span_length (bytes) >= 4 && memcmp (start, "\xff\xfe<", 4) == 0)
    return g_strdup ("UTF-16LE");
  if (gw_span_length (bytes) >= 4 && memcmp (start, "\xfe\xff\0<", 4) == 0)
    return g_strdup ("UTF-16BE");

  /* What was legible just now is not in UTF-16, whatever it says. */
  if (stated.start == nullptr || gw_span_find (stated, "UTF-16") != nullptr)
    return nullptr;

  /* In any other format a declaration is a note, which an edit may move. */
  if (gw_slc_recognise (nullptr, bytes) == GW_MATCH_NONE)
    return nullptr;
  return gw_span_dup (stated);
}

void
gw_slc_declare_utf8 (GString *text)
{
  GwSpan stated =
      find_stated_encoding (gw_span_skip (gw_span_of_string (text), GW_BYTE_ORDER_MARK));

  if (stated.start != nullptr && !gw_span_is (stated, "UTF-8"))
    {
      gssize place = stated.start - text->str;

      g_string_insert (g_string_erase (text, place, (gssize) gw_span_length (stated)), place,
                       "UTF-8");
    }
}
