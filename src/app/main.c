#include "app/window/gw-application.h"
#include "core/gw-blocks.h"
#include "core/gw-program.h"

int
main (int argc, char **argv)
{
  g_autoptr (GwApplication) application = nullptr;

  gw_program_init ();
  gw_blocks_favour_thread ();
  application = gw_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
