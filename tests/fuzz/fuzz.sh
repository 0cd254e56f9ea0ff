#!/usr/bin/env bash
# Usage: fuzz.sh PROGRAM TARGET [libFuzzer's arguments]
set -euo pipefail

case $2 in
  captures) longest=100000 ;;
  svg) longest=256 ;;
  *) longest=4096 ;;
esac
GESSO_THREADS=1 exec "$1" --target="$2" -max_len=$longest -len_control=0 -timeout=25 -print_final_stats=1 "${@:3}"
