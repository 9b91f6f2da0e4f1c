# shellcheck shell=bash
# Completes lurkwright and lurkwright-cli from what their --help says, and otherwise file names.

_lurkwright() {
  local current=${COMP_WORDS[COMP_CWORD]} asked=("${COMP_WORDS[0]}") help words

  # Only the names of commands are passed on, so that asking for help can do nothing else.
  while
    help=$(LC_ALL=C "${asked[@]}" --help 2>/dev/null)
    words=$(awk -v word=${#asked[@]} '/^Commands:/ { listed = 1 } listed && /^  [a-z]/ { print $word }' <<<"$help")
    [[ -n $words ]] && ((${#asked[@]} < COMP_CWORD))
  do
    grep -qxF -- "${COMP_WORDS[${#asked[@]}]}" <<<"$words" || return 0
    asked+=("${COMP_WORDS[${#asked[@]}]}")
  done

  if [[ $current == -* ]]; then
    words=$(awk '/^  -/ { match($0, /--[a-z-]+/); print substr($0, RSTART, RLENGTH) }' <<<"$help")
    words=${words:---help}
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _lurkwright lurkwright lurkwright-cli
