<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/lurkwright/Lurkwright">
    <file>style.css</file>
    <file>high-contrast.css</file>
    <file>forms/lw-definitions-editor.ui</file>
    <file>panels/lw-breakpoint-list.ui</file>
    <file>panels/lw-compare-list.ui</file>
    <file>panels/lw-compare-page.ui</file>
    <file>panels/lw-error-banner.ui</file>
    <file>panels/lw-field-bar.ui</file>
    <file>panels/lw-inspector.ui</file>
    <file>panels/lw-level-list.ui</file>
    <file>panels/lw-library-browser.ui</file>
    <file>panels/lw-library-decisions.ui</file>
    <file>panels/lw-library-details.ui</file>
    <file>panels/lw-lab-page.ui</file>
    <file>panels/lw-lab-setup.ui</file>
    <file>panels/lw-library-page.ui</file>
    <file>panels/lw-palette.ui</file>
    <file>panels/lw-playtest-bar.ui</file>
    <file>panels/lw-playtest-ending.ui</file>
    <file>panels/lw-playtest-hud.ui</file>
    <file>panels/lw-rules-card.ui</file>
    <file>panels/lw-timeline-bar.ui</file>
    <file>panels/lw-trace-bar.ui</file>
    <file>panels/lw-transport.ui</file>
    <file>panels/lw-yaml-pane.ui</file>
    <file>panels/lw-problems-button.ui</file>
    <file>widgets/lw-search-bar.ui</file>
    <file>widgets/lw-yaml-view.ui</file>
    <file>shell/lw-import-dialog.ui</file>
    <file>shell/lw-level-form.ui</file>
    <file>shell/lw-level-page.ui</file>
    <file>shell/lw-level-settings.ui</file>
    <file>shell/lw-shortcuts.ui</file>
    <file>shell/lw-start-page.ui</file>
    <file>shell/lw-window.ui</file>
  </gresource>
  <gresource prefix="/io/github/lurkwright/Lurkwright/icons/scalable/actions">
    <file alias="lw-ring-symbolic.svg">icons/lw-ring-symbolic.svg</file>
    <file alias="lw-breakpoint-symbolic.svg">icons/lw-breakpoint-symbolic.svg</file>
    <file alias="lw-next-breakpoint-symbolic.svg">icons/lw-next-breakpoint-symbolic.svg</file>
    <file alias="lw-previous-breakpoint-symbolic.svg">icons/lw-previous-breakpoint-symbolic.svg</file>
    <file alias="lw-next-change-symbolic.svg">icons/lw-next-change-symbolic.svg</file>
    <file alias="lw-previous-change-symbolic.svg">icons/lw-previous-change-symbolic.svg</file>
    <file alias="lw-brush-symbolic.svg">icons/lw-brush-symbolic.svg</file>
    <file alias="lw-ellipse-symbolic.svg">icons/lw-ellipse-symbolic.svg</file>
    <file alias="lw-eraser-symbolic.svg">icons/lw-eraser-symbolic.svg</file>
    <file alias="lw-error.svg">icons/lw-error.svg</file>
    <file alias="lw-fill-symbolic.svg">icons/lw-fill-symbolic.svg</file>
    <file alias="lw-first-turn-symbolic.svg">icons/lw-first-turn-symbolic.svg</file>
    <file alias="lw-lab-symbolic.svg">icons/lw-lab-symbolic.svg</file>
    <file alias="lw-line-symbolic.svg">icons/lw-line-symbolic.svg</file>
    <file alias="lw-marquee-symbolic.svg">icons/lw-marquee-symbolic.svg</file>
    <file alias="lw-next-decision-symbolic.svg">icons/lw-next-decision-symbolic.svg</file>
    <file alias="lw-next-turn-symbolic.svg">icons/lw-next-turn-symbolic.svg</file>
    <file alias="lw-pause-symbolic.svg">icons/lw-pause-symbolic.svg</file>
    <file alias="lw-previous-decision-symbolic.svg">icons/lw-previous-decision-symbolic.svg</file>
    <file alias="lw-previous-turn-symbolic.svg">icons/lw-previous-turn-symbolic.svg</file>
    <file alias="lw-rectangle-symbolic.svg">icons/lw-rectangle-symbolic.svg</file>
    <file alias="lw-room-symbolic.svg">icons/lw-room-symbolic.svg</file>
    <file alias="lw-run-symbolic.svg">icons/lw-run-symbolic.svg</file>
    <file alias="lw-select-symbolic.svg">icons/lw-select-symbolic.svg</file>
    <file alias="lw-wand-symbolic.svg">icons/lw-wand-symbolic.svg</file>
    <file alias="lw-stamp-symbolic.svg">icons/lw-stamp-symbolic.svg</file>
    <file alias="lw-warning.svg">icons/lw-warning.svg</file>
  </gresource>
  <gresource prefix="/io/github/lurkwright/Lurkwright/icons/scalable/apps">
    <file alias="io.github.lurkwright.Lurkwright.svg">../data/desktop/io.github.lurkwright.Lurkwright.svg</file>
  </gresource>
</gresources>
