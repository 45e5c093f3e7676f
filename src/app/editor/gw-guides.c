#include "app/editor/gw-guides.h"

void
gw_guides_snapshot_surround (GtkSnapshot *snapshot, graphene_rect_t all, graphene_rect_t view)
{
  static const GdkRGBA colour = { 0.5F, 0.5F, 0.5F, 0.11F };
  graphene_rect_t seen;

  graphene_rect_intersection (&all, &view, &seen);

  float right = seen.origin.x + seen.size.width;
  float bottom = seen.origin.y + seen.size.height;
  const graphene_rect_t sides[] = {
    GRAPHENE_RECT_INIT (0, 0, view.size.width, seen.origin.y),
    GRAPHENE_RECT_INIT (0, bottom, view.size.width, view.size.height - bottom),
    GRAPHENE_RECT_INIT (0, seen.origin.y, seen.origin.x, seen.size.height),
    GRAPHENE_RECT_INIT (right, seen.origin.y, view.size.width - right, seen.size.height),
  };

  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    gtk_snapshot_append_color (snapshot, &colour, &sides[i]);
}

void
gw_guides_snapshot_mirror (GtkSnapshot *snapshot, graphene_rect_t all, GwMirror mirror)
{
  static const GdkRGBA colour = { 0.57F, 0.25F, 0.67F, 0.8F };
  graphene_point_t middle;

  if (mirror == GW_MIRROR_NONE)
    return;
  graphene_rect_get_center (&all, &middle);

  /* A half-turn has no line, so it gets a small cross. */
  float width = mirror & GW_MIRROR_TOP_BOTTOM ? all.size.width + 16 : 16;
  float height = mirror & GW_MIRROR_LEFT_RIGHT ? all.size.height + 16 : 16;

  if (mirror != GW_MIRROR_LEFT_RIGHT)
    gtk_snapshot_append_color (snapshot, &colour,
                               &GRAPHENE_RECT_INIT (middle.x - width / 2, middle.y - 1, width, 2));
  if (mirror != GW_MIRROR_TOP_BOTTOM)
    gtk_snapshot_append_color (
        snapshot, &colour, &GRAPHENE_RECT_INIT (middle.x - 1, middle.y - height / 2, 2, height));
}
