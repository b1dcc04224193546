/* Every model has a variable x and a constant k, for the commands that ask for one. */
#include "limits/cases.h"

#define VALUES "limit of 2000000"
#define TERMS "limit of 20000000 terms"
#define DEPTH " 200"
#define STEPS "limit of 100000000 steps"
#define MEMORY "limit of 2 GB"
#define HUGE G_GUINT64_CONSTANT(1000000000000000000)

/* clang-format off */
#define OXBOW_TIMED(time, lists, elements) \
    "{'format':'oxbow','version':1,'time':{" time "}," lists "'elements':[" elements \
    ",{'kind':'converter','name':'k','rule':{'kind':'constant','value':1}}]}"
#define OXBOW(lists, elements) OXBOW_TIMED("'stop':1,'dt':1", lists, elements)
#define ELEMENT(name, keys, text) \
    "{'kind':'converter','name':'" name "'," keys "'rule':{'kind':'formula','text':'" text "'}}"
#define X(text) ELEMENT("x", "", text)
#define OXBOW_X(text) OXBOW("", X(text))
#define SQUARE "'dimensions':[{'name':'A','members':'z«999×\\na$i»'},{'name':'B','members':'y«\\nb$i»'}],"
#define NETWORK(time, keys) \
    "{'format':'oxbow','version':1,'network':true,'time':{" time "},'elements':[" \
    "{'kind':'part','part':'voltage_source','name':'k','numbers':{'V':1}}," \
    "{'kind':'part','part':'resistor','name':'x'," keys "},{'kind':'part','part':'ground','name':'g'}]," \
    "'wires':[{'from':'k.p','to':'x.p'},{'from':'x.n','to':'g'},{'from':'k.n','to':'g'}]}"

#define XMILE_TIMED(stop, before, variables, after) \
    "<xmile version='1.0'><sim_specs><start>0</start><stop>" stop "</stop><dt>1</dt></sim_specs>" before \
    "<model><variables><aux name='k'><eqn>1</eqn></aux>" variables "</variables></model>" after "</xmile>"
#define XMILE(before, variables, after) XMILE_TIMED("1", before, variables, after)
#define AUX(name, text) "<aux name='" name "'><eqn>" text "</eqn></aux>"
#define XMILE_X(text) XMILE("", AUX("x", text), "")

#define VENSIM_TIMED(stop, entries) \
    "k=1~~|INITIAL TIME=0~~|FINAL TIME=" stop "~~|TIME STEP=1~~|SAVEPER=1~~|\n" entries
#define VENSIM(entries) VENSIM_TIMED("1", entries)
#define VENSIM_X(text) VENSIM("x=" text "~~|")

#define MODELICA_TIMED(stop, declarations, resistance) \
    "model M import Modelica.Electrical.Analog.*; " declarations \
    "Sources.ConstantVoltage k(V=1); Basic.Resistor x(R=" resistance "); Basic.Ground g; " \
    "equation connect(k.p,x.p); connect(x.n,g.p); connect(k.n,g.p); " \
    "annotation(experiment(StopTime=" stop ",Interval=1)); end M;"
#define MODELICA(declarations, resistance) MODELICA_TIMED("1", declarations, resistance)

#define MODELICA_DRIVEN(source, experiment) \
    "model M import Modelica.Electrical.Analog.*; Sources." source "; Semiconductors.Diode d; " \
    "Basic.Resistor x(R=1); Basic.Ground g; " \
    "equation connect(k.p,d.p); connect(d.n,x.p); connect(x.n,g.p); connect(k.n,g.p); " \
    "annotation(experiment(" experiment ")); end M;"

#define OPENING LIMIT_ON_OPENING
#define RUNNING LIMIT_ON_RUNNING
#define LARGE TRUE

/* Nesting in a formula, just past the limit and far past it. */
#define NESTING(name, text) \
    {name ".oxbow", OXBOW_X(text), 200, 201, DEPTH, RUNNING}, \
    {name "-far.oxbow", OXBOW_X(text), 0, 200000, DEPTH, RUNNING}, \
    {name ".xmile", XMILE_X(text), 200, 201, DEPTH, RUNNING}, \
    {name "-far.xmile", XMILE_X(text), 0, 200000, DEPTH, RUNNING}, \
    {name ".mdl", VENSIM_X(text), 200, 201, DEPTH, RUNNING}, \
    {name "-far.mdl", VENSIM_X(text), 0, 200000, DEPTH, RUNNING}

const LimitCase limit_wide_run = {
    "wide.oxbow", OXBOW_TIMED("'stop':$n,'dt':1", "'dimensions':[{'name':'A','members':'z«999×\\na$i»'}],",
                              ELEMENT("x", "'dimensions':'A',", "TIME + A"))};

const LimitCase limit_padded_files[] = {
    {"size.oxbow", OXBOW_X("1") "« »"},
    {"size.xmile", XMILE_X("1") "« »"},
    {"size.mdl", VENSIM_X("1") "« »"},
    {"size.mo", MODELICA("", "1") "« »"},
    {"size.loopy", "[[[1,0,0,0,'x',0]],[],[],1]« »"},
    {"size.csv", "From,To\nk,x« »"},
    {"size.tsv", "From\tTo\nk\tx« »"},
    {NULL},
};

const LimitCase limit_cases[] = {
    /* Below the size of a file, a text may have any length. */
    {"long-text.xmile", XMILE("", "<aux name='x'><eqn>1</eqn><doc>«ten&amp;bytes »</doc></aux>", ""), 1100000},

    /* Values, written out. */
    {"elements.oxbow", OXBOW("", "«{'kind':'flow','name':'$i'},»" X("1")), 0, 2000000, VALUES, OPENING},
    {"elements.xmile", XMILE("", "«<aux name='a$i'/>»" AUX("x", "1"), ""), 0, 2000000, VALUES, OPENING},
    {"elements.mdl", VENSIM("«a$i=1~~|»x=1~~|"), 0, 2000000, VALUES, OPENING},
    {"elements.mo", MODELICA("«Real a$i;»", "1"), 0, 2000000, VALUES, OPENING},
    {"elements.loopy", "[[«[$i,0,0,0,'a$i',0],»[-1,0,0,0,'x',0]],[],[],1]", 0, 2000000, VALUES, OPENING},
    {"rows.csv", "From,To\n«a$i,a$j\n»", 0, 2000001, VALUES, OPENING},
    {"rows.tsv", "From\tTo\n«a$i\ta$j\n»", 0, 2000001, VALUES, OPENING},

    /* Values, by arrays. */
    {"array.oxbow", OXBOW(SQUARE, ELEMENT("a", "'dimensions':'A, B',", "1") "," X("1")),
     1998, 1999, VALUES, RUNNING, LARGE},
    {"arrays.oxbow", OXBOW("'dimensions':[{'name':'A','members':'z«999×\\na$i»'}],",
                           "«" ELEMENT("a$i", "'dimensions':'A',", "1") ",»" X("1")),
     1999, 2000, VALUES, RUNNING, LARGE},
    {"members.oxbow", OXBOW("'dimensions':[{'name':'A','members':'z«\\na$i»'}],",
                            ELEMENT("x", "'dimensions':'A',", "1")),
     1999998, 2000000, VALUES, RUNNING, LARGE},
    {"dimensions.oxbow", OXBOW("'dimensions':[{'name':'A','members':'z«\\na$i»'},{'name':'B','members':'y«\\nb$i»'},"
                               "{'name':'C','members':'w«\\nc$i»'}],", ELEMENT("x", "'dimensions':'A, B, C',", "1")),
     10, 1000000, VALUES, RUNNING},
    {"long-arrays.oxbow", OXBOW("'dimensions':[{'name':'A','members':'z«\\na$i»'}],",
                                "«8×" ELEMENT("v$i", "'dimensions':'A',", "1") ",»" X("1")),
     10, 1000000, VALUES, RUNNING},
    {"overflow.oxbow", OXBOW("'dimensions':[«7×{'name':'D$i','members':'0\\n1\\n2\\n3\\n4\\n5\\n6\\n7\\n8\\n9\\n10\\n11\\n12\\n13\\n14\\n15'},»"
                             "{'name':'A','members':'z«\\na$i»'}],",
                             ELEMENT("x", "'dimensions':'«7×D$i, »A',", "1")), 0, 15, VALUES, RUNNING},
    {"terms.oxbow", OXBOW("'dimensions':[{'name':'A','members':'z«\\na$i»'}],",
                          ELEMENT("a", "'dimensions':'A',", "TIME") ","
                          ELEMENT("x", "'dimensions':'A',", "SUM(a[*] * a[A])")),
     2000, 20000, TERMS, RUNNING, LARGE},
    {"long-formula.oxbow", OXBOW("'dimensions':[{'name':'A','members':'z«\\na$i»'}],",
                                 ELEMENT("x", "'dimensions':'A',", "A«10000× + k»")),
     0, 100000, TERMS, RUNNING},
    {"array.xmile", XMILE("<dimensions><dim name='A' size='1000'/><dim name='B' size='$n'/></dimensions>",
                          "<aux name='a'><dimensions><dim name='A'/><dim name='B'/></dimensions><eqn>1</eqn></aux>"
                          AUX("x", "1"), ""), 1999, 2000, VALUES, RUNNING, LARGE},
    {"size.xmile", XMILE("<dimensions><dim name='A' size='$n'/></dimensions>", AUX("x", "1"), ""),
     2000000, 2000001, VALUES, OPENING, LARGE},
    {"size-far.xmile", XMILE("<dimensions><dim name='A' size='$n'/></dimensions>", AUX("x", "1"), ""),
     0, HUGE, VALUES, OPENING},
    {"sizes.xmile", XMILE("<dimensions>«<dim name='D$i' size='1000000'/>»</dimensions>", AUX("x", "1"), ""),
     0, 1000, VALUES, OPENING},
    {"overflow.xmile", XMILE("<dimensions>«<dim name='D$i' size='256'/>»</dimensions>",
                             "<aux name='x'><dimensions>«<dim name='D$i'/>»</dimensions><eqn>1</eqn></aux>", ""),
     1, 8, VALUES, RUNNING},
    {"array.mdl", VENSIM("A:(a1-a1000)~~|B:(b1-b$n)~~|c[A,B]=1~~|x=1~~|"), 1999, 2000, VALUES, RUNNING, LARGE},
    {"range.mdl", VENSIM("A:(a1-a$n)~~|x=1~~|"), 2000000, 2000001, VALUES, OPENING, LARGE},
    {"range-far.mdl", VENSIM("A:(a1-a$n)~~|x=1~~|"), 0, HUGE, VALUES, OPENING},
    {"ranges.mdl", VENSIM("«D$i:(d$ix1-d$ix1000000)~~|»x=1~~|"), 0, 1000, VALUES, OPENING},
    {"doubling-ranges.mdl", VENSIM("D0:a,b~~|«D$j:D$i,D$i~~|»x=1~~|"), 0, 100, VALUES, OPENING},
    {"overflow.mdl", VENSIM("A:(a1-a256)~~|«D$i:(d$ix1-d$ix256)~~|»x[A«,D$i»]=1~~|"), 0, 7, VALUES, RUNNING},

    /* Values, by doubling at each level. */
    {"doubling-macros.oxbow", OXBOW("'macros':[«{'name':'m$j','parameters':'v','body':'m$j = m$i(v) + m$i(v + 1)'},»"
                                    "{'name':'m0','parameters':'v','body':'m0 = v'}],", X("m$n(TIME)")),
     18, 100, VALUES, RUNNING, LARGE},
    {"macro-in-array.oxbow", OXBOW(SQUARE "'macros':[«10×{'name':'m$j','parameters':'v','body':'m$j = m$i(v) + m$i(v + 1)'},»"
                                   "{'name':'m0','parameters':'v','body':'m0 = v'}],",
                                   ELEMENT("x", "'dimensions':'A, B',", "m10(TIME)")), 0, 100, VALUES, RUNNING},
    {"doubling-macros.xmile", XMILE("<macro name='m0'><parm>v</parm><eqn>v</eqn></macro>"
                                    "«<macro name='m$j'><parm>v</parm><eqn>m$i(v) + m$i(v + 1)</eqn></macro>»",
                                    AUX("x", "m$n(TIME)"), ""), 18, 100, VALUES, RUNNING, LARGE},
    {"doubling-macros.mdl", ":MACRO: m0(v)\nm0=v~~|:END OF MACRO:\n"
                            "«:MACRO: m$j(v)\nm$j=m$i(v)+m$i(v+1)~~|:END OF MACRO:\n»" VENSIM_X("m$n(Time)"),
     18, 100, VALUES, RUNNING, LARGE},
    {"doubling-modules.xmile", XMILE("", AUX("x", "1") "<module name='m$n'/>",
                                     "<model name='m0'><variables>" AUX("v", "1") "</variables></model>"
                                     "«<model name='m$j'><variables><module name='a' model_name='m$i'/>"
                                     "<module name='b' model_name='m$i'/></variables></model>»"),
     18, 100, VALUES, OPENING, LARGE},

    /* Memory, by repeating long texts. */
    {"long-name.oxbow", OXBOW("'dimensions':[{'name':'A','members':'z«\\na$i»'}],",
                              ELEMENT("«20000×y»", "'dimensions':'A',", "1") "," X("1")), 100, 100000, MEMORY, RUNNING},
    {"long-members.mdl", VENSIM("A:(«20000×y»1-«20000×y»$n)~~|x=1~~|"), 100, 1000000, MEMORY, OPENING},
    {"long-modules.xmile", XMILE("", AUX("x", "1") "<module name='m$n'/>",
                                 "<model name='m0'><variables>" AUX("v", "1«20000× + 1»") "</variables></model>"
                                 "«<model name='m$j'><variables><module name='a' model_name='m$i'/>"
                                 "<module name='b' model_name='m$i'/></variables></model>»"), 2, 17, MEMORY, OPENING},

    /* Values and memory, by delays. */
    {"smooth-rule.oxbow", OXBOW("'links':[{'from':'k','to':'x','sign':'+'}],",
                                "{'kind':'converter','name':'x','rule':{'kind':'smooth','time':1e7,'order':$n}}"),
     1999990, 2000001, VALUES, RUNNING},
    {"order.oxbow", OXBOW_X("DELAYN(k, 1e7, $n)"), 1999990, 2000001, VALUES, RUNNING},
    {"orders.oxbow", OXBOW_X("«SMTHN(k, 1e7 + $i, 900000) + »0"), 2, 1000, VALUES, RUNNING},
    {"order.xmile", XMILE_X("SMTHN(k, 1e7, $n)"), 1999990, HUGE, VALUES, RUNNING},
    {"order.mdl", VENSIM_X("DELAY N(k, 1e7, 0, $n)"), 1999990, HUGE, VALUES, RUNNING},
    {"derivative.xmile", XMILE_X("DERIVN(TIME, $n)"), 10, HUGE, VALUES, RUNNING},
    {"profile.mdl", VENSIM("p((0,1),(1,1))~~|x=DELAY PROFILE(p, k, $n, 0, 0)~~|"), 900000, HUGE, VALUES, RUNNING},
    {"growing-profile.mdl", VENSIM_TIMED("3", "p((0,1),(1,1))~~|x=DELAY PROFILE(p, k, 1 + STEP($n, 1), 0, 0)~~|"),
     900000, 1100000, VALUES, RUNNING},
    {"conveyor.oxbow", OXBOW("", "{'kind':'conveyor','name':'x','transit':$n},{'kind':'flow','name':'f','from':'x'}"),
     2000000, 2000001, " 2000000", RUNNING},
    {"conveyor-from.oxbow", OXBOW("", "{'kind':'conveyor','name':'x','transit_from':'t'},{'kind':'flow','name':'f','from':'x'},"
                                  ELEMENT("t", "", "k * $n")), 2000000, HUGE, " 2000000", RUNNING},
    {"conveyor.xmile", XMILE("", "<stock name='x'><eqn>1</eqn><outflow>f</outflow><conveyor><len>$n</len></conveyor></stock>"
                             "<flow name='f'/>", ""), 2000000, HUGE, " 2000000", RUNNING},
    {"pipelines.oxbow", OXBOW_TIMED("'stop':1e8,'dt':1", "", X("«DELAY(TIME + $i, 9e7) + »0")), 0, 3, MEMORY, RUNNING},
    {"pipelines.mdl", VENSIM_TIMED("1e8", "«a$i=DELAY FIXED(Time, 9e7, 0)~~|»x=1~~|"), 0, 3, MEMORY, RUNNING},

    /* Nesting. */
    NESTING("brackets", "«k-(»k-k«)»"),
    NESTING("calls", "«ABS(»k«)»"),
    NESTING("signs", "«-»k"),
    NESTING("powers", "«k^»k"),
    {"choices.oxbow", OXBOW_X("«IF k THEN »k« ELSE 0»"), 200, 201, DEPTH, RUNNING},
    {"choices.mdl", VENSIM_X("«IF THEN ELSE(k, »k«, 0)»"), 200, 201, DEPTH, RUNNING},
    {"choices-far.mdl", VENSIM_X("«IF THEN ELSE(k, »k«, 0)»"), 0, 200000, DEPTH, RUNNING},
    {"added-choices.mdl", VENSIM_X("«k + IF THEN ELSE(k, 0, »k«)»"), 200, 201, DEPTH, RUNNING},
    {"choices.xmile", XMILE_X("«(IF k THEN »k« ELSE 0)»"), 200, 201, DEPTH, RUNNING},
    {"subscripts.oxbow", OXBOW("'dimensions':[{'name':'A','members':'y\\nz'}],",
                               ELEMENT("v", "'dimensions':'A',", "k") "," X("«v[»k«]»")), 200, 201, DEPTH, RUNNING},
    {"law.oxbow", NETWORK("'stop':1,'dt':1", "'numbers':{'R':'«(»1«)»'}"), 200, 200000, DEPTH, RUNNING},
    {"long-law.oxbow", NETWORK("'stop':1,'dt':1", "'numbers':{'R':'«1 + »«201×(»1«201×)»'}"), 0, 100000, DEPTH, RUNNING},
    {"brackets.mo", MODELICA("", "«(»1«)»"), 190, 201, DEPTH, OPENING},
    {"brackets-far.mo", MODELICA("", "«(»1«)»"), 0, 200000, DEPTH, OPENING},
    {"modifiers.mo", MODELICA("Basic.Resistor r«(a»=1«)»;", "1"), 0, 200000, DEPTH, OPENING},
    {"classes.mo", "«package P »" MODELICA("", "1") "« end P;»", 190, 200000, DEPTH, OPENING},
    {"macros.oxbow", OXBOW("'macros':[«{'name':'m$j','parameters':'v','body':'m$j = m$i(v)'},»"
                           "{'name':'m0','parameters':'v','body':'m0 = v'}],", X("m$n(TIME)")), 199, 200, DEPTH, RUNNING},
    {"macros-far.oxbow", OXBOW("'macros':[«{'name':'m$i','parameters':'v','body':'m$i = m$j(v)'},»"
                               "{'name':'m$n','parameters':'v','body':'m$n = v'}],", X("m0(TIME)")), 0, 20000, DEPTH, RUNNING},
    {"macros.xmile", XMILE("«<macro name='m$i'><parm>v</parm><eqn>m$j(v)</eqn></macro>»"
                           "<macro name='m$n'><parm>v</parm><eqn>v</eqn></macro>", AUX("x", "m0(TIME)"), ""),
     199, 20000, DEPTH, RUNNING},
    {"macros.mdl", ":MACRO: m0(v)\nm0=v~~|:END OF MACRO:\n«:MACRO: m$j(v)\nm$j=m$i(v)~~|:END OF MACRO:\n»"
                   VENSIM_X("m$n(Time)"), 199, 20000, DEPTH, RUNNING},
    {"modules.xmile", XMILE("", AUX("x", "1") "<module name='m0'/>",
                            "«<model name='m$i'><variables><module name='m$j'/></variables></model>»"
                            "<model name='m$n'><variables>" AUX("v", "1") "</variables></model>"), 199, 200, DEPTH, OPENING},
    {"modules-far.xmile", XMILE("", AUX("x", "1") "<module name='m0'/>",
                                "«<model name='m$i'><variables><module name='m$j'/></variables></model>»"),
     0, 20000, DEPTH, OPENING},
    {"lists.oxbow", OXBOW("'extra':«[»«]»,", X("1")), 199, 200, DEPTH, OPENING},
    {"objects-far.oxbow", OXBOW("'extra':«{'a':»1«}»,", X("1")), 0, 200000, DEPTH, OPENING},
    {"lists-far.loopy", "[[[1,«[»«]»]]]", 0, 200000, DEPTH, OPENING},
    {"tags.xmile", XMILE("«<a>»«</a>»", AUX("x", "1"), ""), 199, 200, DEPTH, OPENING},
    {"tags-far.xmile", XMILE("«<a>»«</a>»", AUX("x", "1"), ""), 0, 200000, DEPTH, OPENING},

    /* Chains of operators are not nested, and have no limit. */
    {"sum.oxbow", OXBOW_X("k« + k - TIME»"), 50000},
    {"product.xmile", XMILE_X("k« * k / k»"), 50000},
    {"conditions.mdl", VENSIM_X("IF THEN ELSE(k« :AND: k :OR: k», 1, 0)"), 50000},
    {"comparisons.oxbow", OXBOW_X("k« = k»"), 50000},
    {"sum.mo", MODELICA("parameter Real p=1;", "p« + p»"), 50000},
    {"parameters.mo", MODELICA("«parameter Real p$i=p$j;»parameter Real p$n=1;", "p0"), 20000},
    {"long-delay.oxbow", OXBOW_X("DELAY(TIME, $n) + DELAY_MATERIAL(TIME, $n, 0, 0) + DELAY_INFORMATION(TIME, $n, 0)"), HUGE},

    /* Steps. */
    {"steps.oxbow", OXBOW_TIMED("'stop':$n,'dt':1,'save_every':1e7", "", X("TIME")),
     100000000, 100000001, STEPS, RUNNING, LARGE},
    {"steps-far.oxbow", OXBOW_TIMED("'start':-1e308,'stop':1e308,'dt':1e-$n", "", X("TIME")), 0, 320, STEPS, RUNNING},
    {"steps-from.oxbow", OXBOW_TIMED("'dt':1,'stop_from':'x'", "", X("k * $n")), 10, 100000001, STEPS, RUNNING},
    {"steps.xmile", XMILE_TIMED("$n", "", AUX("x", "1"), ""), 10, 100000001, STEPS, RUNNING},
    {"steps.mdl", VENSIM_TIMED("$n", "x=1~~|"), 10, 100000001, STEPS, RUNNING},
    {"steps-from.mdl", VENSIM_TIMED("k * $n", "x=1~~|"), 10, HUGE, STEPS, RUNNING},
    {"steps.mo", MODELICA_TIMED("$n", "", "1"), 10, 100000001, STEPS, RUNNING},
    {"sine.mo", MODELICA_DRIVEN("SineVoltage k(V=1,f=50)", "StopTime=1e$n"), 1, 6, STEPS, RUNNING},
    {"sine-far.mo", MODELICA_DRIVEN("SineVoltage k(V=1,f=50)", "StopTime=1e$n"), 0, 308, STEPS, RUNNING},
    {"pulses.mo", MODELICA_DRIVEN("PulseVoltage k(V=1,width=50,period=1)", "StopTime=1e$n,Interval=1e3"),
     3, 9, STEPS, RUNNING},
    {"pulses-far.mo", MODELICA_DRIVEN("PulseVoltage k(V=1,width=50,period=1)", "StopTime=1e$n"), 0, 308, STEPS, RUNNING},
    {"long-row.mo", MODELICA_DRIVEN("SineVoltage k(V=1,f=50)", "StopTime=$n,Interval=$n"),
     1, 10000, "steps from one row to the next", RUNNING},
    {"fixed-steps.oxbow", NETWORK("'stop':$n,'dt':$n,'fixed_step':true,'step':1", "'numbers':{'R':1}"),
     10, 100000001, STEPS, RUNNING},
    {NULL},
};
/* clang-format on */
