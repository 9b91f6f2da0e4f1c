<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/lurkwright/Lurkwright">
    <file>examples/reflex/levels/aggravated.yaml</file>
    <file>examples/reflex/levels/held-fireball.yaml</file>
    <file>examples/reflex/levels/room-leash.yaml</file>
    <file>examples/reflex/levels/sneaking-past.yaml</file>
    <file>examples/reflex/lurkwright.yaml</file>
    <file>examples/reflex/monsters.yaml</file>
    <file>examples/wilds/levels/acid-and-door.yaml</file>
    <file>examples/wilds/levels/bridge.yaml</file>
    <file>examples/wilds/levels/cupboards.yaml</file>
    <file>examples/wilds/levels/fire-and-ice.yaml</file>
    <file>examples/wilds/levels/flight.yaml</file>
    <file>examples/wilds/levels/found-hiding.yaml</file>
    <file>examples/wilds/levels/lake.yaml</file>
    <file>examples/wilds/levels/patrol.yaml</file>
    <file>examples/wilds/levels/rounds.yaml</file>
    <file>examples/wilds/levels/webs.yaml</file>
    <file>examples/wilds/lurkwright.yaml</file>
  </gresource>
</gresources>
