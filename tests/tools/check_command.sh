#!/usr/bin/env bash
# check_command.sh GESSO [SANITIZERS]: the command does its work, and fails with one clear line.
set -euo pipefail
gesso=$1
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT

# expect STATUS WORDS COMMAND...
expect() {
  local status=0 output
  output=$("${@:3}" 2>&1) || status=$?
  if [[ $status != "$1" || $output != *"$2"* || ($1 == 1 && $output == *$'\n'*) ]]; then
    printf '%s\nended with %s and said:\n%s\n' "${*:3}" "$status" "$output" >&2
    exit 1
  fi
}

expect 0 "threads   3" env GESSO_THREADS=3 "$gesso" info
expect 1 "GESSO_THREADS is 'many'" env GESSO_THREADS=many "$gesso" info
expect 1 "GESSO_SIMD is 'MMX'" env GESSO_SIMD=MMX "$gesso" info
expect 0 "" "$gesso" path "M9 9H90V90Z" --png "$folder/out.png"
expect 0 "PNG" head -c 4 "$folder/out.png"
expect 1 "needs a number at offset 5" "$gesso" path "M9 9Hx" --png "$folder/out.png"
expect 1 "cannot write" "$gesso" path "M9 9H90V90Z" --png "$folder/missing/out.png"
expect 0 "" "$gesso" convert "$folder/out.png" "$folder/small.JPG" --width 64
expect 0 "ff d8 ff" od -An -tx1 -N3 "$folder/small.JPG"
expect 0 "" "$gesso" convert "$folder/small.JPG" "$folder/small.png"
expect 0 "00 00 00 40" od -An -tx1 -j16 -N4 "$folder/small.png"
expect 0 "" "$gesso" convert "$folder/small.JPG" "$folder/small.webp"
expect 0 "WEBP" dd bs=4 skip=2 count=1 status=none if="$folder/small.webp"
expect 1 "does not end in .png" "$gesso" convert "$folder/out.png" "$folder/out.gif"
expect 1 "not PNG, JPEG or WebP" "$gesso" convert "$0" "$folder/out.png"
expect 0 "font: Noto Sans Hebrew" "$gesso" text "Hello שלום" --png "$folder/out.png" --size 20 --width 60
expect 0 "font: DejaVu Serif" "$gesso" text "Hello" --png "$folder/out.png" --font "DejaVu Serif"
expect 1 "none.ttf cannot be read" "$gesso" text "Hello" --png "$folder/out.png" --font none.ttf

printf 'name = "demo"\n[[struct]]\nname = "Ping"\nfields = [{ name = "id", type = "u16" }]\n' >"$folder/demo.toml"
expect 1 "demo.toml:4: unknown type 'u16'" "$gesso" gen "$folder/demo.toml" --rust "$folder"

sed -i 's/u16/u32/' "$folder/demo.toml"
printf '[[call]]\nname = "send"\nrequest = "Ping"\nreply = "Ping"\n' >>"$folder/demo.toml"
echo "// Mine." >"$folder/demo.rs"
expect 1 "demo.rs would be replaced" "$gesso" gen "$folder/demo.toml" --rust "$folder"

# A limit on the size of files stands for a full disk.
cp "$folder/small.png" "$folder/only.png"
# shellcheck disable=SC2016
expect 1 "cannot write" bash -c 'trap "" XFSZ; ulimit -f 8; "$0" convert "$1" "$1" --width 2000' "$gesso" "$folder/only.png"
cmp "$folder/small.png" "$folder/only.png"
expect 0 "" "$gesso" convert "$folder/only.png" "$folder/only.png" --width 32
expect 0 "00 00 00 20" od -An -tx1 -j16 -N4 "$folder/only.png"

# A sanitizer makes the dlopen call itself, so the search path of the library does not apply.
[[ -z ${2-} ]] || exit 0

# An empty file beside a copy of the library keeps fontconfig from loading.
cp "$(dirname "$gesso")"/../lib/libgesso*.so "$folder"
touch "$folder/libfontconfig.so.1"
expect 0 "font: Inter" env LD_PRELOAD="$folder/libgesso.so" "$gesso" text "Hi" --png "$folder/out.png" --font "DejaVu Serif"
