#!/usr/bin/env bash
# translations.sh update: rewrites POTFILES and the template, and merges it into each translation.
# translations.sh check: fails if any of them is stale, or a translation is incomplete.
set -euo pipefail
export LC_ALL=C.UTF-8
cd "$(dirname "$0")/.."

list_sources() {
  {
    grep -rlE '\b(_|N_|C_|NC_|ngettext) \(' src
    grep -rl 'translatable="yes"' ui
    printf '%s\n' data/*.in data/*.gschema.xml
  } | sort
}

# extract [OPTION...]: the messages of the files that standard input names.
extract() {
  xgettext --files-from=- --output=- --from-code=UTF-8 --package-name=gridwright \
    --add-comments=Translators --keyword=_ --keyword=N_ --keyword=C_:1c,2 --keyword=NC_:1c,2 "$@"
}

# The titles in the bundled collections, and each line of their notes.
extract_levels() {
  printf 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n'
  grep -HE '^Title: |^[A-Z].* .*[.?!]$' levels/[0-9]* |
    sed -E 's/["\\]/\\&/g; s/^([^:]*):(Title: )?(.*)/#: \1\nmsgctxt "bundled"\nmsgid "\3"\nmsgstr ""/'
}

# Without line numbers or dates, so that the template changes only when a message does.
make_template() {
  msgcat --use-first --add-location=file --no-wrap \
    <(list_sources | grep -v '\.xml\.in$' | extract) \
    <(list_sources | grep '\.xml\.in$' | extract --its=po/data.its) \
    <(extract_levels | msguniq --use-first) | sed '/^"POT-Creation-Date/d'
}

# The messages alone, without the header, comments and order that depend on gettext's version.
messages() {
  msgcat --sort-output --no-wrap - | sed '1,/^$/d; /^#/d'
}

case ${1:-} in
update)
  list_sources >po/POTFILES
  make_template >po/gridwright.pot
  for translation in po/*.po; do
    msgmerge --quiet --no-wrap --no-fuzzy-matching "$translation" po/gridwright.pot |
      msgattrib --no-obsolete --no-wrap --output-file="$translation.new"
    mv "$translation.new" "$translation"
  done
  ;;
check)
  trap 'echo "The translations are stale: run ./dev translate, then fill in po/*.po" >&2' ERR
  diff po/POTFILES <(list_sources)
  diff <(messages <po/gridwright.pot) <(make_template | messages)
  for translation in po/*.po; do
    msgfmt --check --output-file=/dev/null "$translation"
    msgcmp "$translation" po/gridwright.pot
    msgcmp --use-untranslated po/gridwright.pot "$translation"
  done
  ;;
*) exit 2 ;;
esac
