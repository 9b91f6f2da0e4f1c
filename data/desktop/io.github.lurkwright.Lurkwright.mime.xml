<?xml version="1.0" encoding="UTF-8"?>
<!-- Only a project's own file: claiming all YAML would take it away from the text editor. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-lurkwright-project">
    <comment>Lurkwright project</comment>
    <comment xml:lang="es">Proyecto de Lurkwright</comment>
    <sub-class-of type="application/x-yaml"/>
    <icon name="io.github.lurkwright.Lurkwright"/>
    <glob pattern="lurkwright.yaml" weight="80"/>
  </mime-type>
</mime-info>
