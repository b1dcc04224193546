/* The classes of the Modelica Standard Library that Oxbow has parts for, under their names in
 * versions 4.0 and 3.2. The table is static, and both the reader and the writer go by it. */
#pragma once

#include "model/network/components.h"

/* What a class's parameter is to a part. */
typedef enum {
    OX_MODELICA_NUMBER,           /* the number `key`; if the part has none, it must keep `value` */
    OX_MODELICA_PORT_SWITCH,      /* a Boolean: whether the optional port `key` is there */
    OX_MODELICA_NUMBER_SWITCH,    /* a Boolean: whether the optional number `key` counts */
    OX_MODELICA_PORT_TEMPERATURE, /* that of the heat port `key` while it is switched off */
    OX_MODELICA_INERT,            /* it changes no result */
} OxModelicaUse;

typedef struct {
    const char *name; /* empty for a number of the part that the class does not let one choose */
    const char *key;
    double value;        /* if a model gives none; NAN if it must */
    gboolean only_start; /* the value is no default but a start value, which tools warn of */
    OxModelicaUse use;
    const char *old_name; /* in 3.2, if it differs */
    double shift;         /* the part's number is the parameter plus this */
} OxModelicaParameter;

#define OX_MODELICA_MAX_PARAMETERS 12

typedef struct {
    const char *name;              /* in full */
    const char *component, *shape; /* for ox_component_find() */
    OxModelicaParameter parameters[OX_MODELICA_MAX_PARAMETERS];
    const char *input;    /* the class's name for the port "u"; other ports keep their names */
    const char *old_name; /* in 3.2, if it differs */
} OxModelicaClass;

/* By either full name; NULL if Oxbow has no part for it. */
const OxModelicaClass *ox_modelica_class_find(const char *name);

/* The class that a component is written as; NULL if the library has none. */
const OxModelicaClass *ox_modelica_class_for(const OxComponent *component);
const OxComponent *ox_modelica_class_component(const OxModelicaClass *class);

guint ox_modelica_class_n_parameters(const OxModelicaClass *class);

/* By either name; or NULL. */
const OxModelicaParameter *ox_modelica_class_parameter(const OxModelicaClass *class,
                                                       const char *name);

/* The parameter that has this use for a number's or a port's key; or NULL. */
const OxModelicaParameter *ox_modelica_class_parameter_for(const OxModelicaClass *class,
                                                           OxModelicaUse use, const char *key);
