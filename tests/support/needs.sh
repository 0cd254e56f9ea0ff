# shellcheck shell=bash

# needs PROGRAM_OR_FILE:PACKAGE...: ends a test that lacks a system package, as skipped, or if GESSO_NO_SKIPS is set, as failed.
needs() {
  local need
  for need; do
    [[ -e ${need%:*} || -n $(command -v "${need%:*}") ]] && continue
    echo "this test needs the system package ${need#*:}"
    [[ -n ${GESSO_NO_SKIPS-} ]] && exit 1
    exit 77
  done
}
