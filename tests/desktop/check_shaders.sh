#!/usr/bin/env bash
# check_shaders.sh FOLDER: the SPIR-V there is valid, and translates for Metal and for Direct3D 12.
set -euo pipefail
# shellcheck source=tests/support/needs.sh
source "$(dirname "$0")/../support/needs.sh"
needs spirv-cross:spirv-cross

for file in "$1"/*.spv; do
  name=${file%.spv}
  spirv-val "$file"
  spirv-cross --msl "$file" --output "$name.metal"
  spirv-cross --hlsl --shader-model 60 "$file" --output "$name.hlsl"
  glslang -D -V -S "${name##*.}" -e main --quiet -o /dev/null "$name.hlsl"
done
