<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="lurkwright">
  <schema id="io.github.lurkwright.Lurkwright" path="/io/github/lurkwright/Lurkwright/">
    <key name="style" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>Whether the window is light, dark, or as the system is</summary>
    </key>
    <key name="reopen-project" type="b">
      <default>false</default>
      <summary>Whether to start with the last project, in place of the start page</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(1400, 860)</default>
      <summary>The width and height of the window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="show-percept" type="b">
      <default>true</default>
      <summary>Whether the Percept overlay is on</summary>
    </key>
    <key name="show-rule" type="b">
      <default>true</default>
      <summary>Whether the Rule overlay is on</summary>
    </key>
    <key name="show-path" type="b">
      <default>true</default>
      <summary>Whether the Path overlay is on</summary>
    </key>
    <key name="show-field" type="b">
      <default>false</default>
      <summary>Whether the Field overlay is on</summary>
    </key>
    <key name="show-future" type="b">
      <default>false</default>
      <summary>Whether the Future overlay is on</summary>
    </key>
  </schema>
</schemalist>
