#!/usr/bin/env bash
# check_shaders.sh FOLDER: the SPIR-V there is valid, and translates for Metal and for Direct3D 12.
set -euo pipefail
# shellcheck source=tests/support/needs.sh
source "$(dirname "$0")/../support/needs.sh"
needs spirv-cross:spirv-cross

for stage in vert frag; do
  spirv-val "$1/quad.$stage.spv"
  spirv-cross --msl "$1/quad.$stage.spv" --output "$1/quad.$stage.metal"
  spirv-cross --hlsl --shader-model 60 "$1/quad.$stage.spv" --output "$1/quad.$stage.hlsl"
  glslang -D -V -S "$stage" -e main --quiet -o /dev/null "$1/quad.$stage.hlsl"
done
