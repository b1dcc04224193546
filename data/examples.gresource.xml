<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/oxbow/Oxbow">
    <file>examples/leaky-bucket.oxbow</file>
    <file>examples/pottery.oxbow</file>
    <file>examples/hares-and-lynx.oxbow</file>
    <file>examples/bass-diffusion.oxbow</file>
    <file>examples/school-flu.oxbow</file>
    <file>examples/overtime.oxbow</file>
  </gresource>
</gresources>
