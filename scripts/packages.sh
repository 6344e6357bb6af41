# Sourced by the other scripts: makes sure that the system has what a build, a window or the tests need.
# Each line is a Debian package, and a check that works on any Linux.

has_command() { command -v "$1" >/dev/null; }
has_python_module() { python3 -c "import $1" 2>/dev/null; }
has_headers() { pkg-config --exists "$1" 2>/dev/null; }
has_library() { PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null | grep -F "$1" >/dev/null; }
has_font_for() { fc-list ":lang=$1" 2>/dev/null | grep . >/dev/null; }
has_vulkan_driver() { compgen -G "/usr/share/vulkan/icd.d/$1*.json" >/dev/null || compgen -G "/etc/vulkan/icd.d/$1*.json" >/dev/null; }
has_opengl_driver() { compgen -G "/usr/lib*/dri/$1_dri.so" >/dev/null || compgen -G "/usr/lib/*/dri/$1_dri.so" >/dev/null; }

TO_PLAY="
build-essential       has_command cc
pkg-config            has_command pkg-config
libasound2-dev        has_headers alsa
libudev-dev           has_headers libudev
libwayland-dev        has_headers wayland-client
libxkbcommon-dev      has_headers xkbcommon
libxkbcommon-x11-0    has_library libxkbcommon-x11.so.0
libx11-xcb1           has_library libX11-xcb.so.1
libxcursor1           has_library libXcursor.so.1
libxi6                has_library libXi.so.6
libxrandr2            has_library libXrandr.so.2
libvulkan1            has_library libvulkan.so.1
mesa-vulkan-drivers   has_vulkan_driver
"

# The virtual display needs the software drivers, whatever graphics card there is.
TO_TEST="$TO_PLAY
mesa-vulkan-drivers   has_vulkan_driver lvp
libegl1               has_library libEGL.so.1
libegl-mesa0          has_library libEGL_mesa.so.0
libgl1-mesa-dri       has_opengl_driver swrast
xvfb                  has_command Xvfb
xdotool               has_command xdotool
python3               has_command python3
fontconfig            has_command fc-list
fonts-wqy-microhei    has_font_for zh-cn
"

TO_TEST_THE_PACKAGE="$TO_TEST
python3-venv          has_python_module ensurepip
"

TO_CHECK_THE_PAGE="
nodejs                has_command node
npm                   has_command npm
"

# The network's cryptography has C in it, and gcc makes no WebAssembly.
TO_BUILD_THE_PAGE="$TO_CHECK_THE_PAGE
build-essential       has_command cc
clang                 has_command clang
llvm                  has_command llvm-ar
libdeflate-tools      has_command libdeflate-gzip
python3               has_command python3
"

TO_TEST_THE_PAGE="$TO_BUILD_THE_PAGE
chromium              has_command chromium
firefox-esr           has_command firefox-esr
libegl1               has_library libEGL.so.1
libgl1-mesa-dri       has_opengl_driver swrast
xvfb                  has_command xvfb-run
xauth                 has_command xauth
"

require() {
  has_command cargo || { echo "Rust is missing. Install it from https://rustup.rs and run this again." >&2; exit 1; }
  [ "$(uname -s)" = Linux ] || return 0

  local package check sought missing=() wanted=() as_root=()
  while read -r package check sought; do
    if [ -n "$package" ] && ! "$check" "$sought"; then
      missing+=("$package")
      wanted+=("  ${sought:-a Vulkan driver} (Debian's $package)")
    fi
  done <<<"$1"
  [ ${#missing[@]} -gt 0 ] || return 0

  [ "$(id -u)" = 0 ] || as_root=(sudo)
  if ! has_command apt-get || ! has_command "${as_root[0]:-apt-get}"; then
    printf '%s\n' "These are missing. Install them with your package manager, and run this again:" "${wanted[@]}" >&2
    exit 1
  fi
  echo "Installing the system packages that are missing: ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# The page's tools, at the versions in their lock file. Call it from the root of the checkout.
require_npm_packages() {
  [ tests/web/node_modules/.package-lock.json -nt tests/web/package-lock.json ] ||
    npm ci --prefix tests/web --ignore-scripts --no-audit --no-fund >&2
}
