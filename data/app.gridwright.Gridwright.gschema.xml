<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="gridwright">
  <schema id="app.gridwright.Gridwright" path="/app/gridwright/Gridwright/">
    <key name="window-width" type="i">
      <default>1100</default>
      <summary>Window width</summary>
    </key>
    <key name="window-height" type="i">
      <default>720</default>
      <summary>Window height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximised</summary>
    </key>
    <key name="style" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>Light or dark style</summary>
    </key>
    <key name="show-deadlocks" type="b">
      <default>true</default>
      <summary>Mark a lost position as soon as it happens</summary>
    </key>
    <key name="search-deadlocks" type="b">
      <default>true</default>
      <summary>Search in the background for positions that can no longer be won</summary>
    </key>
    <key name="fog" type="b">
      <default>false</default>
      <summary>Hide what has not been explored</summary>
    </key>
    <key name="trail" type="b">
      <default>true</default>
      <summary>Show where the player has been while exploring</summary>
    </key>
    <key name="skins" type="a{ss}">
      <default>{}</default>
      <summary>The address of a sprite sheet, by game</summary>
    </key>
    <key name="recent-files" type="a(sib)">
      <default>[]</default>
      <summary>Recent files</summary>
      <description>The address of each, the level that was showing, and whether it was being played.</description>
    </key>
    <key name="encodings" type="a{ss}">
      <default>{}</default>
      <summary>The chosen text encoding, by file address</summary>
    </key>
  </schema>
</schemalist>
