# Sourced by the other scripts. Installs what is missing where it can, and names it where it cannot.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
[ -d "$HOME/.cargo/bin" ] && PATH="$PATH:$HOME/.cargo/bin"

fail() {
  echo "$*" >&2
  exit 1
}

has() { command -v "$1" >/dev/null; }

at_least() { [ "$(printf '%s\n' "$1" "$2" | sort -V | head -n 1)" = "$2" ]; }

# Each argument is a Debian package, a colon, and a command that succeeds when it is there.
need() {
  local entry missing=() sudo=()
  for entry in "$@"; do
    eval "${entry#*:}" >/dev/null 2>&1 || missing+=("${entry%%:*}")
  done
  [ ${#missing[@]} = 0 ] && return
  has apt-get || fail "Install your system's equivalents of these Debian packages, then run this again: ${missing[*]}"
  if [ "$(id -u)" != 0 ]; then
    has sudo || fail "As root, run: apt-get install ${missing[*]}"
    sudo=(sudo)
  fi
  echo "Installing ${missing[*]}"
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}" >/dev/null
}

need_toolchains() {
  local rust
  rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  has cargo || fail "Rust $rust or later is missing. Install it with rustup, then run this again."
  at_least "$(rustc --version | cut -d ' ' -f 2)" "$rust" || fail "Rust $rust or later is needed: run 'rustup update'."
  { has node && has npm; } || fail "Node.js 20.19 or later, with npm, is missing. Install it, then run this again."
  at_least "$(node --version | tr -d v)" 20.19 || fail "Node.js 20.19 or later is needed; this is $(node --version)."
  need 'build-essential:has cc'
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --include=dev --loglevel=error
}

need_webview() {
  [ "$(uname)" = Linux ] || return 0
  need 'pkg-config:has pkg-config' \
    'libwebkit2gtk-4.1-dev:pkg-config --exists webkit2gtk-4.1' \
    'librsvg2-dev:pkg-config --exists librsvg-2.0'
}
