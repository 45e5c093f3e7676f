#!/usr/bin/env bash
# check-data.sh CHECK FILE...: validates one kind of file that the desktop reads.
set -euo pipefail
export LC_ALL=C.UTF-8

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Some validators complain and still succeed.
is_silent() {
  local complaints
  complaints=$("$@" 2>&1 >/dev/null) || complaints+=" (failed)"
  [[ -z $complaints ]] || { echo "$complaints" >&2 && return 1; }
}

check_schema() {
  glib-compile-schemas --strict --dry-run "$(dirname "$1")"
}

check_desktop_file() {
  desktop-file-validate "$1"
}

check_metainfo() {
  local -a options=(--no-net)
  # AppStream 1 asks for a home page, which only the website option can supply.
  [[ $(appstreamcli --version) == *': 0.'* ]] || options+=(--override=url-homepage-missing=info)
  appstreamcli validate "${options[@]}" "$1"
}

check_metainfo_with_website() {
  local published picture
  published=$scratch/$(basename "$1" .in)
  sed 's|@website@|https://example.org|; s|@[a-z]*_web@||' "$1" >"$published"
  appstreamcli validate --no-net "$published"
  grep -o 'docs/screenshots/[^<]*' "$1" | while read -r picture; do
    ls "$(dirname "$1")/../$picture"
  done
}

check_mime_types() {
  local extension
  install -D "$1" "$scratch/mime/packages/types.xml"
  XDG_DATA_DIRS=$scratch is_silent update-mime-database "$scratch/mime"
  for extension in sok xsb slc maze link; do
    grep ":\*\.$extension$" "$scratch/mime/globs2"
  done
}

check_man_pages() {
  local page
  for page; do
    is_silent man --warnings --local-file "$page"
  done
}

check_icons() {
  xmllint --noout "$@"
}

# completes EXPECTED WORD...
completes() {
  local -a COMP_WORDS=("${@:2}") COMPREPLY
  local COMP_CWORD=$(($# - 2))
  _gridwright "$2" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
  diff <(echo "$1") <(echo "${COMPREPLY[*]}")
}

check_completion() {
  # shellcheck source=data/gridwright-cli.bash
  source "$1"
  completes 'check convert' "$2" c
  completes '--time-limit' "$2" solve --ti
  completes 'pushes moves' "$2" solve --optimal ''
  completes 'maze' "$2" generate m
  completes 'kruskal' "$2" generate maze --algorithm k
}

check_manifest() {
  python3 - "$1" <<'END'
import json, pathlib, sys

path = pathlib.Path(sys.argv[1])
manifest = json.loads(path.read_text())
assert manifest["id"] == path.stem
assert (manifest["runtime"], manifest["sdk"]) == ("org.gnome.Platform", "org.gnome.Sdk")
assert [module["name"] for module in manifest["modules"]] == [manifest["command"]]
assert (path.parent / manifest["modules"][0]["sources"][0]["path"] / "meson.build").exists()
allowed = {"--device=dri", "--share=ipc", "--socket=fallback-x11", "--socket=wayland"}
assert set(manifest["finish-args"]) <= allowed, "no network and no file system"
END
}

"check_${1//-/_}" "${@:2}"
