#!/usr/bin/env bash
# with_system_lavapipe.sh COMMAND...: the environment's own cannot present to Wayland, and leaks 5 KB with each device.
set -euo pipefail
# shellcheck source=tests/support/needs.sh
source "$(dirname "$0")/../support/needs.sh"
export VK_DRIVER_FILES=/usr/share/vulkan/icd.d/lvp_icd.$HOSTTYPE.json
needs "$VK_DRIVER_FILES:mesa-vulkan-drivers"
exec "$@"
