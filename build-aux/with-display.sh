#!/usr/bin/env bash
# with-display.sh COMMAND...: runs it on a private X display with a window manager, a private
# session bus and a throwaway home. SCREEN sets the display's size.
set -euo pipefail

home=$(mktemp -d)
started=()

finish() {
  kill "${started[@]}" 2>/dev/null || true
  wait
  rm -rf "$home"
}
trap finish EXIT

export HOME=$home XDG_RUNTIME_DIR=$home/run
unset XDG_CACHE_HOME XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME WAYLAND_DISPLAY
mkdir -m 700 "$XDG_RUNTIME_DIR"
mkdir -p "$home/.config/gtk-4.0"
printf '[Settings]\ngtk-font-name=Cantarell 11\n' >"$home/.config/gtk-4.0/settings.ini"
mkfifo "$home/display" "$home/managed" "$home/bus"

Xvfb -displayfd 3 -screen 0 "${SCREEN:-1280x900}x24" -nolisten tcp -noreset \
  3>"$home/display" 2>/dev/null &
started+=($!)
read -r number <"$home/display"
export DISPLAY=:$number GDK_BACKEND=x11 GSK_RENDERER=cairo GTK_A11Y=${GTK_A11Y-none}
export GSETTINGS_BACKEND=${GSETTINGS_BACKEND:-keyfile}

# With no bindings the window manager grabs nothing, so input reaches the window in order.
echo '<openbox_config xmlns="http://openbox.org/3.4/rc"><keyboard/><mouse><context name="Root">
  <mousebind button="Middle" action="Press"><action name="Raise"/></mousebind>
  </context></mouse></openbox_config>' >"$home/openbox.xml"
openbox --sm-disable --config-file "$home/openbox.xml" \
  --startup "sh -c 'echo >$home/managed'" &>/dev/null &
started+=($!)
read -r <"$home/managed"

# This bus starts no services, so that results do not depend on which portals are installed.
cat >"$home/bus.conf" <<END
<busconfig>
  <type>session</type>
  <listen>unix:dir=$XDG_RUNTIME_DIR</listen>
  <policy context="default">
    <allow own="*"/>
    <allow send_destination="*"/>
    <allow receive_sender="*"/>
  </policy>
</busconfig>
END
dbus-daemon --config-file="$home/bus.conf" --print-address=3 3>"$home/bus" 2>/dev/null &
started+=($!)
read -r DBUS_SESSION_BUS_ADDRESS <"$home/bus"
export DBUS_SESSION_BUS_ADDRESS

"$@"
