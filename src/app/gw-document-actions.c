#include "app/gw-document-actions.h"

typedef struct
{
  const GActionEntry *entry;
  GwActionContext context;
} Binding;

typedef struct
{
  Binding binding;
  GSimpleAction *action;
  GVariant *parameter;
  GwDocument *document;
  gboolean was_mapped;
} Activation;

static void
activation_free (gpointer data)
{
  Activation *activation = data;

  g_object_unref (activation->action);
  g_clear_pointer (&activation->parameter, g_variant_unref);
  g_free (activation);
}

static void
activate_in_turn (gpointer widget, gpointer data)
{
  const Activation *activation = data;
  const GwActionContext *context = &activation->binding.context;

  if (gtk_widget_get_mapped (widget) == activation->was_mapped &&
      g_action_get_enabled (G_ACTION (activation->action)) &&
      context->get_document (context->user_data) == activation->document)
    activation->binding.entry->activate (activation->action, activation->parameter,
                                         context->user_data);
}

static void
on_activate (GSimpleAction *action, GVariant *parameter, const Binding *binding)
{
  const GwActionContext *context = &binding->context;
  GwDocument *document = context->get_document (context->user_data);
  Activation *activation = g_new (Activation, 1);

  *activation = (Activation){ *binding, g_object_ref (action),
                              parameter != nullptr ? g_variant_ref (parameter) : nullptr, document,
                              gtk_widget_get_mapped (context->widget) };
  gw_document_when_settled (
      document, (GwCall){ context->widget, activate_in_turn, activation, activation_free });
}

static void
binding_free (gpointer binding, GClosure *closure)
{
  g_free (binding);
}

void
gw_document_actions_add (gpointer map,
                         const GActionEntry *entries,
                         int n_entries,
                         GwActionContext context)
{
  for (const GActionEntry *entry = entries; entry < entries + n_entries; entry++)
    {
      GActionEntry silent = *entry;

      silent.activate = nullptr;
      g_action_map_add_action_entries (map, &silent, 1, nullptr);
      g_signal_connect_data (g_action_map_lookup_action (map, entry->name), "activate",
                             G_CALLBACK (on_activate),
                             g_memdup2 (&(Binding){ entry, context }, sizeof (Binding)),
                             binding_free, G_CONNECT_DEFAULT);
    }
}

GActionMap *
gw_document_actions_install (const char *prefix,
                             const GActionEntry *entries,
                             int n_entries,
                             GwActionContext context)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();

  gw_document_actions_add (group, entries, n_entries, context);
  gtk_widget_insert_action_group (context.widget, prefix, G_ACTION_GROUP (group));
  return G_ACTION_MAP (group);
}
