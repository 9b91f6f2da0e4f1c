<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/">
    <file>example/levels/a.yaml</file>
    <file>example/lurkwright.yaml</file>
  </gresource>
</gresources>
