<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/lurkwright/Lurkwright">
    <file>examples/reflex/levels/aggravated.yaml</file>
    <file>examples/reflex/levels/held-fireball.yaml</file>
    <file>examples/reflex/levels/room-leash.yaml</file>
    <file>examples/reflex/levels/sneaking-past.yaml</file>
    <file>examples/reflex/lurkwright.yaml</file>
    <file>examples/reflex/monsters.yaml</file>
  </gresource>
</gresources>
