<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridwright/Gridwright/levels">
    <file>10-first-steps.sok</file>
    <file>20-small-parcels.sok</file>
    <file>30-day-shift.sok</file>
    <file>40-heavy-freight.sok</file>
    <file>50-mazes.maze</file>
    <file>60-link.link</file>
  </gresource>
</gresources>
