#include "app/examples.h"

#include "app/application.h"
#include "formats/formats.h"

#include <glib/gi18n.h>

const OxExample *ox_examples(void)
{
    static const OxExample examples[] = {
        {"leaky-bucket", N_("Leaky bucket"), N_("One stock finds its level")},
        {"hares-and-lynx", N_("Hares and lynx"), N_("Two populations chase each other")},
        {"bass-diffusion", N_("Bass diffusion"), N_("Word of mouth hands over to saturation")},
        {"school-flu", N_("Flu in a school"), N_("An outbreak that goes by chance")},
        {"pottery", N_("The pottery"), N_("Find the bottleneck among a rack and a kiln")},
        {"overtime", N_("The overtime trap"), N_("A causal-loop diagram of a fix that fails")},
        {NULL},
    };
    return examples;
}

OxModel *ox_example_load(const char *name)
{
    g_autofree char *path = g_strdup_printf(OX_RESOURCES "/examples/%s.oxbow", name);
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    g_autoptr(GPtrArray) problems = ox_problems_new();
    return bytes ? ox_format_native()->read(bytes, problems) : NULL;
}
