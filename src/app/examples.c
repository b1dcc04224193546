#include "app/examples.h"

#include "app/application.h"
#include "formats/formats.h"

#include <glib/gi18n.h>

static const OxExample examples[] = {
    {OX_EXAMPLES_FIRST_STEPS, "bathtub", N_("Bathtub"),
     N_("A stock adds up what flows in and out")},
    {OX_EXAMPLES_FIRST_STEPS, "closing-the-tap", N_("Closing the tap"),
     N_("Sketch the water level before you see it")},
    {OX_EXAMPLES_FIRST_STEPS, "overflowing-bathtub", N_("Overflowing bathtub"),
     N_("A loop that wakes up at the rim")},
    {OX_EXAMPLES_FIRST_STEPS, "leaky-bucket", N_("Leaky bucket"), N_("One stock finds its level")},
    {OX_EXAMPLES_FIRST_STEPS, "savings", N_("Savings"), N_("Interest earns interest")},
    {OX_EXAMPLES_FIRST_STEPS, "coffee", N_("Cooling coffee"), N_("A gap closes ever more slowly")},
    {OX_EXAMPLES_FIRST_STEPS, "population", N_("Population"),
     N_("Births and deaths pull opposite ways")},

    {OX_EXAMPLES_CLASSICS, "limits-to-growth", N_("Limits to growth"),
     N_("Growth slows as the room runs out")},
    {OX_EXAMPLES_CLASSICS, "hares-and-lynx", N_("Hares and lynx"),
     N_("Two populations chase each other")},
    {OX_EXAMPLES_CLASSICS, "epidemic", N_("Epidemic"),
     N_("An outbreak ends before everyone has had it")},
    {OX_EXAMPLES_CLASSICS, "school-flu", N_("Flu in a school"), N_("The same outbreak, by chance")},
    {OX_EXAMPLES_CLASSICS, "bass-diffusion", N_("Bass diffusion"),
     N_("Word of mouth hands over to saturation")},
    {OX_EXAMPLES_CLASSICS, "thermostat", N_("Thermostat"),
     N_("A slow radiator makes the room swing")},
    {OX_EXAMPLES_CLASSICS, "inventory", N_("Inventory"),
     N_("One rise in demand sets off waves of orders")},
    {OX_EXAMPLES_CLASSICS, "fishery", N_("Fishery"), N_("More boats can catch fewer fish")},
    {OX_EXAMPLES_CLASSICS, "overshoot-and-collapse", N_("Overshoot and collapse"),
     N_("A herd eats up what it lives on")},
    {OX_EXAMPLES_CLASSICS, "logistic-map", N_("Logistic map"),
     N_("One simple rule, from calm to chaos")},
    {OX_EXAMPLES_CLASSICS, "lorenz", N_("Lorenz’s butterfly"),
     N_("Three stocks that never repeat themselves")},

    {OX_EXAMPLES_ARCHETYPES, "limits-to-success", N_("Limits to success"),
     N_("A restaurant outgrows its tables")},
    {OX_EXAMPLES_ARCHETYPES, "shifting-the-burden", N_("Shifting the burden"),
     N_("Coffee takes the place of sleep")},
    {OX_EXAMPLES_ARCHETYPES, "fixes-that-fail", N_("Fixes that fail"),
     N_("New lanes bring new traffic")},
    {OX_EXAMPLES_ARCHETYPES, "eroding-goals", N_("Eroding goals"),
     N_("A railway eases its target")},
    {OX_EXAMPLES_ARCHETYPES, "escalation", N_("Escalation"),
     N_("Two pizzerias try to outdo each other")},
    {OX_EXAMPLES_ARCHETYPES, "success-to-the-successful", N_("Success to the successful"),
     N_("One early win decides who gets the coach")},
    {OX_EXAMPLES_ARCHETYPES, "tragedy-of-the-commons", N_("Tragedy of the commons"),
     N_("Two farms pump the same water")},
    {OX_EXAMPLES_ARCHETYPES, "growth-and-underinvestment", N_("Growth and underinvestment"),
     N_("The new buses come too late")},
    {OX_EXAMPLES_ARCHETYPES, "overtime", N_("The overtime trap"),
     N_("Working late makes more work")},

    {OX_EXAMPLES_MACHINES, "conveyor", N_("Conveyor"),
     N_("Seedlings come out a fixed time after they go in")},
    {OX_EXAMPLES_MACHINES, "oven", N_("Oven"), N_("A bakery works in batches")},
    {OX_EXAMPLES_MACHINES, "assembly-line", N_("Assembly line"),
     N_("The slowest station sets the pace")},
    {OX_EXAMPLES_MACHINES, "pottery", N_("The pottery"),
     N_("Find the bottleneck among a rack and a kiln")},

    {OX_EXAMPLES_NETWORKS, "rectifier", N_("Rectifier"), N_("A capacitor smooths the ripple")},
    {OX_EXAMPLES_NETWORKS, "cooling-body", N_("Cooling body"),
     N_("A hot casting loses heat two ways")},
    {OX_EXAMPLES_NETWORKS, "two-tanks", N_("Two tanks"),
     N_("Water finds its way through orifices")},
    {OX_EXAMPLES_NETWORKS, "mass-on-spring", N_("Mass on a spring"),
     N_("Tune the damper to stop the swings")},
    {OX_EXAMPLES_NETWORKS, "motor", N_("Motor with a load"),
     N_("From a battery to a turning shaft")},

    {0},
};

const OxExample *ox_examples(void)
{
    return examples;
}

const char *ox_example_section_title(OxExampleSection section)
{
    static const char *const titles[OX_N_EXAMPLE_SECTIONS] = {
        [OX_EXAMPLES_FIRST_STEPS] = N_("First Steps"),
        [OX_EXAMPLES_CLASSICS] = N_("Classics"),
        [OX_EXAMPLES_ARCHETYPES] = N_("Archetypes"),
        [OX_EXAMPLES_MACHINES] = N_("Conveyors and Ovens"),
        [OX_EXAMPLES_NETWORKS] = N_("Networks"),
    };
    return titles[section];
}

OxModel *ox_example_load(const char *name)
{
    g_autofree char *path = g_strdup_printf(OX_RESOURCES "/examples/%s.oxbow", name);
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    g_autoptr(GPtrArray) problems = ox_problems_new();
    return bytes ? ox_format_native()->read(bytes, problems) : NULL;
}

static char *dup_words(const OxExample *example)
{
    GString *words = g_string_new(NULL);
    const char *const texts[] = {example->title, example->summary,
                                 ox_example_section_title(example->section)};
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++)
        g_string_append_printf(words, "%s %s ", texts[i], _(texts[i]));
    g_autoptr(OxModel) model = ox_example_load(example->name);
    OX_FOR_EACH(OxElement, element, ox_model_items(model, OX_ITEM_ELEMENT))
        g_string_append_printf(words, "%s ", element->name);
    if (ox_model_settings(model)->explanation)
        g_string_append(words, ox_model_settings(model)->explanation);
    return g_string_free(words, FALSE);
}

gboolean ox_example_matches(const OxExample *example, const char *query)
{
    /* Kept, so that the files are not read again for every letter typed. */
    static char *words[G_N_ELEMENTS(examples)];
    char **own = &words[example - examples];
    if (!*own)
        *own = dup_words(example);
    return g_str_match_string(query, *own, TRUE);
}
