/* Parts and the wires between their ports. The caller opens the transaction for an edit. A refusal
 * changes nothing and gives its reason as a sentence. */
#pragma once

#include "model/network/components.h"

/* A port of a part. */
typedef struct {
    OxId part;
    guint terminal;
} OxPin;

/* An empty network, with the editor's first times. */
OxModel *ox_network_model_new(void);

/* A draft with the numbers that a file may leave out, and no name or place yet. */
OxElement *ox_part_new(const OxComponent *component);

/* A part as the editor places it, with a name and its first numbers. */
OxId ox_network_add_part(OxModel *model, const OxComponent *component, OxPoint at);

/* Makes it another kind, such as a source of another shape. It keeps the numbers, expressions and
 * wires that the new kind has a use for. */
void ox_network_change_part(OxModel *model, OxId part, const OxComponent *component);

/* A point of a symbol, relative to its centre, as the part is flipped and turned. */
OxPoint ox_part_orient(const OxElement *part, OxPoint point);
OxPoint ox_part_port_place(const OxElement *part, guint terminal);

/* Whether a port is there to be seen and wired: it is not optional, is asked for, or has a wire. */
gboolean ox_network_shows_port(const OxModel *model, OxPin pin);

/* End 0 is `from`. */
OxPin ox_wire_end(const OxModel *model, const OxWire *wire, guint end);

/* The OxWire at a port, for the caller to free. */
GPtrArray *ox_network_wires_at(const OxModel *model, OxPin pin);

/* A port's domain; a junction's is that of the ports that it is joined to, if there are any. */
OxDomain ox_network_domain_at(const OxModel *model, OxPin pin);

/* Whether a wire may join two ports: they differ, are of one domain, and are not yet wired. */
gboolean ox_network_check_wire(const OxModel *model, OxPin from, OxPin to, GError **error);

/* It checks nothing, as a file may say anything; diagnosis reports what is wrong. */
OxId ox_network_add_wire(OxModel *model, OxPin from, OxPin to);

/* Which ports are joined. Nodes are numbered from 0, and every port is in one, also if it has no
 * wire. Good until the structure changes. */
typedef struct OxNodes OxNodes;

OxNodes *ox_nodes_new(const OxModel *model);
void ox_nodes_free(OxNodes *nodes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxNodes, ox_nodes_free)

guint ox_nodes_count(const OxNodes *nodes);
guint ox_nodes_find(const OxNodes *nodes, OxPin pin);

/* Lends a node's ports, those of junctions among them, in the order of the file. */
const OxPin *ox_nodes_pins(const OxNodes *nodes, guint node, guint *n_pins);
