<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridwright/Gridwright">
    <file alias="css/window.css">window.css</file>
    <file>gw-collection-card.ui</file>
    <file>gw-encoding-chooser.ui</file>
    <file>gw-level-list.ui</file>
    <file>gw-level-row.ui</file>
    <file>gw-preferences.ui</file>
    <file>gw-skin-row.ui</file>
    <file>gw-start-page.ui</file>
    <file>gw-window.ui</file>
    <file>gw-workspace.ui</file>
  </gresource>
</gresources>
