<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/oxbow/Oxbow">
    <file>examples/leaky-bucket.oxbow</file>
    <file>examples/pottery.oxbow</file>
    <file>examples/hares-and-lynx.oxbow</file>
    <file>examples/bass-diffusion.oxbow</file>
    <file>examples/school-flu.oxbow</file>
    <file>examples/overtime.oxbow</file>
    <file>examples/rectifier.oxbow</file>
    <file>examples/cooling-body.oxbow</file>
    <file>examples/two-tanks.oxbow</file>
    <file>examples/mass-on-spring.oxbow</file>
    <file>examples/motor.oxbow</file>
  </gresource>
</gresources>
