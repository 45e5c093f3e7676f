#include "core/gw-generator.h"

GwRecipe
gw_generator_get_recipe (const GwGenerator *generator)
{
  GwRecipe recipe = { .width = generator->width, .height = generator->height };

  for (int i = 0; i < gw_options_count (generator->options); i++)
    recipe.options[i] = generator->options[i].initial;
  return recipe;
}
