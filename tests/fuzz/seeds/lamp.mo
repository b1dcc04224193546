within Shop;
model Lamp "A lamp that warms its shade"
  import Modelica.Electrical.Analog.*;
  import HT = Modelica.Thermal.HeatTransfer;
  parameter Real r(unit = "Ohm") = if true then 2 * sqrt(4) else 1;
  Sources.SineVoltage mains(V = 5, f = 2);
  Semiconductors.Diode diode;
  Basic.Resistor wire(R = r, useHeatPort = true)
    annotation(Placement(transformation(extent = {{-10, -10}, {10, 10}}, rotation = 90)));
  Basic.Ground ground;
  HT.Components.HeatCapacitor shade(C = 3, T(start = 293.15, fixed = true));
  Real power = wire.v * wire.i;
equation
  connect(mains.p, diode.p);
  connect(diode.n, wire.p) annotation(Line(points = {{0, 20}, {0, 10}}));
  connect(wire.n, ground.p);
  connect(mains.n, ground.p);
  connect(wire.heatPort, shade.port);
  annotation(experiment(StopTime = 1, Interval = 0.1, Tolerance = 1e-6));
end Lamp;
