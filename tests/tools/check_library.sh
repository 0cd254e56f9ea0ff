#!/usr/bin/env bash
# check_library.sh LIBRARY EXPORTS: the library exports just what the schema lists, and needs only glibc and its bundle.
set -euo pipefail

diff <(sed -n 's/^    \(\w*\);$/\1/p' "$2" | sort) <(nm --dynamic --defined-only --format=just-symbols "$1" | sort)

dynamic=$(readelf --dynamic "$(dirname "$1")"/libgesso*.so)
allowed='\[((libc|libm|libdl|libpthread|ld-linux.*)\.so\.[0-9]|libgesso-.*\.so|[$]ORIGIN)\]'
if grep -E 'NEEDED|RPATH|RUNPATH' <<<"$dynamic" | grep -vE "$allowed"; then
  echo "the library must not depend on the above" >&2
  exit 1
fi

symbols=$(nm --dynamic --defined-only "$(dirname "$1")"/libgesso-*-icu*.so)
if grep -E ' [TDBRVWu] ' <<<"$symbols" | grep -v _gesso; then
  echo "the bundled ICU must not export the above, which could take the place of the process's own" >&2
  exit 1
fi
