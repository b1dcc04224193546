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
        {"rectifier", N_("Rectifier"), N_("A capacitor smooths the ripple"), TRUE},
        {"cooling-body", N_("Cooling body"), N_("A hot casting loses heat two ways"), TRUE},
        {"two-tanks", N_("Two tanks"), N_("Water finds its way through orifices"), TRUE},
        {"mass-on-spring", N_("Mass on a spring"), N_("Tune the damper to stop the swings"), TRUE},
        {"motor", N_("Motor with a load"), N_("From a battery to a turning shaft"), TRUE},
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
