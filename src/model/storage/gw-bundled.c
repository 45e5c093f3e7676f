#include "config.h"

#include "model/storage/gw-bundled.h"

#define FOLDER GW_RESOURCE_PATH "/levels/"

static int
compare_names (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

GPtrArray *
gw_list_bundled_files (void)
{
  g_auto (GStrv) names = g_resources_enumerate_children (FOLDER, 0, NULL);
  g_autoptr (GFile) folder = g_file_new_for_uri ("resource://" FOLDER);
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);

  qsort (names, g_strv_length (names), sizeof *names, compare_names);
  for (char **name = names; *name != NULL; name++)
    g_ptr_array_add (files, g_file_get_child (folder, *name));
  return files;
}
