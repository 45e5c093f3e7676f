# shellcheck shell=bash
# Completion for gridwright and gridwright-cli. The words come from the programs' own --help.

_gridwright() {
  local program=$1 current=$2 previous=$3 words=
  local -a command=()
  local -x LC_ALL=C.UTF-8 LANGUAGE=

  if [[ $program == *-cli ]]; then
    ((COMP_CWORD > 1)) && command=("${COMP_WORDS[1]}")
    [[ ${command[*]} == generate ]] && ((COMP_CWORD > 2)) && command+=("${COMP_WORDS[2]}")
  fi

  if [[ $current == -* ]]; then
    words=$("$program" "${command[@]}" --help 2>/dev/null | grep -o -- '--[a-z-]\+')
  elif [[ $previous == --* ]]; then
    words=$("$program" "${command[@]}" --help 2>/dev/null |
      sed -n "s/.*$previous=\([a-z]\+|[a-z|]\+\).*/\1/p" | tr '|' ' ')
  elif [[ $program == *-cli ]] && ((COMP_CWORD == 1)); then
    words=$("$program" --help | sed -n 's/^  \([a-z]\+\) .*/\1/p')
  elif [[ $previous == generate ]]; then
    words=$("$program" --help | sed -n 's/^Games: //p')
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _gridwright gridwright gridwright-cli
