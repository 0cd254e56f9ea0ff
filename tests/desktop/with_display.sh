#!/usr/bin/env bash
# with_display.sh x11|wayland COMMAND...: runs a command on a display of its own, with SCREENSHOT set to a command that
# writes all of it to shot.png. Around the windows it is black.
set -euo pipefail
kind=$1
# shellcheck source=tests/support/needs.sh
source "$(dirname "$0")/../support/needs.sh"
folder=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; wait; rm -r "$folder"' EXIT
export XDG_RUNTIME_DIR=$folder LIBGL_ALWAYS_SOFTWARE=1
unset DISPLAY WAYLAND_DISPLAY

if [[ $kind == x11 ]]; then
  needs Xvfb:xvfb xdotool:xdotool xwd:x11-apps pnmtopng:netpbm xclip:xclip
  Xvfb -displayfd 3 -screen 0 "${SCREEN_SIZE:-800x600}x24" -br -nocursor -nolisten tcp -noreset 3>"$folder/ready" 2>"$folder/log" &
  is_ready() { [[ -s $folder/ready ]]; }
  export SCREENSHOT='xwd -root -silent | xwdtopnm | pnmdepth 255 | pnmtopng >shot.png' SDL_VIDEO_X11_SCALING_FACTOR=1.5
else
  needs weston:weston
  printf '[shell]\npanel-position=none\nbackground-color=0xFF000000\nstartup-animation=none\nclose-animation=none\n' >"$folder/weston.ini"
  weston --backend=headless-backend.so --use-pixman --width=400 --height=300 --scale=2 --debug \
    --config="$folder/weston.ini" --socket=ready --log="$folder/log" &
  is_ready() { [[ -S $folder/ready ]]; }
  export SCREENSHOT='weston-screenshooter && mv wayland-screenshot-*.png shot.png' WAYLAND_DISPLAY=ready
fi
for _ in {1..200}; do is_ready || sleep 0.05; done
is_ready || { cat "$folder/log" && exit 1; }
[[ $kind != x11 ]] || { DISPLAY=:$(<"$folder/ready") && export DISPLAY; }
"${@:2}"
