<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridwright/Gridwright/icons/scalable/apps">
    <file alias="app.gridwright.Gridwright.svg">icons/app.gridwright.Gridwright.svg</file>
    <file alias="app.gridwright.Gridwright-symbolic.svg">icons/app.gridwright.Gridwright-symbolic.svg</file>
  </gresource>
</gresources>
