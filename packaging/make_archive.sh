#!/usr/bin/env bash
# make_archive.sh ARCHIVE OBJECT...: a static library of one object that has its own C++ library inside, and in which only
# the functions of gesso.h are global. So it links with any compiler, beside any other copy of what it uses.
set -euo pipefail
objcopy=$("$CXX" -print-prog-name=objcopy)
object=${1%.a}.o
trap 'rm -f "$object"' EXIT
"$CXX" -r -nostdlib -Wl,--force-group-allocation -o "$object" "${@:2}" "$("$CXX" -print-file-name=libstdc++.a)"
# A unique symbol can be made local only once it is weak.
"$objcopy" --strip-debug --wildcard --weaken-symbol='_Z*' "$object"
"$objcopy" --wildcard --keep-global-symbol='gesso_*' "$object"
rm -f "$1"
"$("$CXX" -print-prog-name=ar)" rcsD "$1" "$object"
