# shellcheck shell=bash
# Working a running editor over the session bus, for the scripts of this folder.

app_id=io.github.lurkwright.Lurkwright
app_path=/${app_id//.//}

# await COMMAND...: until it succeeds, for up to a minute
await() {
  for _ in {1..600}; do
    if "$@" >/dev/null 2>&1; then return 0; fi
    sleep 0.1
  done
  echo "waited in vain for: $*" >&2
  return 1
}

call_actions() {
  gdbus call --session --dest "$app_id" --object-path "$app_path$1" \
    --method "org.gtk.Actions.$2" "${@:3}"
}

# activate ACTION [PARAMETER]
activate() {
  call_actions /window/1 Activate "$1" "[${2:+<$2>}]" '{}' >/dev/null
}

is_enabled() {
  call_actions /window/1 Describe "$1" | grep -q '^((true,'
}

# step_an_example PROGRAM: sets editor to its process
step_an_example() {
  G_DEBUG=fatal-criticals "$1" &
  editor=$!
  await is_enabled open-location
  activate open-location "'resource://$app_path/examples/wilds/levels/bridge.yaml'"
  await is_enabled next-turn
  activate next-turn
  await is_enabled previous-turn
}

quit_editor() {
  call_actions '' Activate quit '[]' '{}' >/dev/null
  wait "$editor"
}
