#!/usr/bin/env bash
# drive_examples.sh CLASSPATH: uses the examples in real windows, on displays and session buses of their own.
set -euo pipefail
here=$(dirname "$0")
# shellcheck source=tests/support/needs.sh
source "$here/../support/needs.sh"
needs dbus-run-session:dbus ibus-daemon:ibus /usr/share/ibus/component/hangul.xml:ibus-hangul \
  /usr/lib/python3/dist-packages/pyatspi:python3-pyatspi /usr/libexec/at-spi-bus-launcher:at-spi2-core
home=$(mktemp -d)
trap 'rm -r "$home"' EXIT
export HOME=$home XDG_CONFIG_HOME=$home/config XDG_CACHE_HOME=$home/cache CLASSPATH=$1
export LANG=C.UTF-8 GSETTINGS_BACKEND=keyfile XMODIFIERS=@im=ibus SCREEN_SIZE=1800x1260
unset NO_AT_BRIDGE AT_SPI_BUS_ADDRESS IBUS_ADDRESS
# Only the system's Python has pyatspi.
"$here/with_display.sh" x11 dbus-run-session -- /usr/bin/python3 -B "$here/examples_test.py" OnX11
"$here/with_display.sh" wayland dbus-run-session -- /usr/bin/python3 -B "$here/examples_test.py" OnWayland
