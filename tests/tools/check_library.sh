#!/usr/bin/env bash
# check_library.sh LIBRARY EXPORTS: the library exports just what the schema lists, and needs only glibc.
set -euo pipefail

diff <(sed -n 's/^    \(\w*\);$/\1/p' "$2" | sort) <(nm --dynamic --defined-only --format=just-symbols "$1" | sort)

dynamic=$(readelf --dynamic "$1")
if grep -E 'NEEDED|RPATH|RUNPATH' <<<"$dynamic" | grep -vE '\[(libc|libm|libdl|libpthread|ld-linux.*)\.so\.[0-9]\]'; then
  echo "the library must not depend on the above" >&2
  exit 1
fi
