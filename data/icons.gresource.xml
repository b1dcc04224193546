<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/oxbow/Oxbow/icons/scalable/apps">
    <file alias="io.github.oxbow.Oxbow.svg">icons/io.github.oxbow.Oxbow.svg</file>
  </gresource>
  <gresource prefix="/io/github/oxbow/Oxbow/icons/scalable/actions">
    <file alias="oxbow-flow-symbolic.svg">icons/oxbow-flow-symbolic.svg</file>
    <file alias="oxbow-link-symbolic.svg">icons/oxbow-link-symbolic.svg</file>
    <file alias="oxbow-network-symbolic.svg">icons/oxbow-network-symbolic.svg</file>
    <file alias="oxbow-note-symbolic.svg">icons/oxbow-note-symbolic.svg</file>
    <file alias="oxbow-select-symbolic.svg">icons/oxbow-select-symbolic.svg</file>
    <file alias="oxbow-stock-symbolic.svg">icons/oxbow-stock-symbolic.svg</file>
    <file alias="oxbow-variable-symbolic.svg">icons/oxbow-variable-symbolic.svg</file>
    <file alias="oxbow-wire-symbolic.svg">icons/oxbow-wire-symbolic.svg</file>
  </gresource>
</gresources>
