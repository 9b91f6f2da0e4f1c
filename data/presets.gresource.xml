<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/lurkwright/Lurkwright">
    <file>presets/base.yaml</file>
    <file>presets/reflex.yaml</file>
    <file>presets/skirmish.yaml</file>
<file>presets/wilds.yaml</file>
  </gresource>
</gresources>
