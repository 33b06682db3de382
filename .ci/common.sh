# What .ci/run and .ci/windows share. They source it from the project's folder.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/knaves-ci
mkdir -p "$cache"

step() { printf '\n== %s (%d s in)\n' "$1" "$SECONDS"; }

# need COMMAND PACKAGE...: installs the Debian packages, unless the command is there.
need() {
  command -v "$1" >/dev/null || install_debian "${@:2}"
}

install_debian() {
  local as_root=$([ "$(id -u)" = 0 ] || echo sudo)
  $as_root apt-get update -qq
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
}

need_a_screen() {
  need Xvfb xvfb
  need xdotool xdotool
  need setxkbmap x11-xkb-utils
}

need_an_accessibility_bus() {
  need dbus-daemon dbus
  need gdbus libglib2.0-bin
  need /usr/libexec/at-spi-bus-launcher at-spi2-core
  /usr/bin/python3 -c "import pyatspi" 2>/dev/null || install_debian python3-pyatspi
}
