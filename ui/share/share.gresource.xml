<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridwright/Gridwright/ui">
    <file>gw-share-window.ui</file>
  </gresource>
</gresources>
