# Sourced by the other scripts. Installs what is missing where it can, and names it where it cannot.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
[ -d "$HOME/.cargo/bin" ] && PATH="$PATH:$HOME/.cargo/bin"

# The scripts mostly build from cold, where incremental files only cost time and disk.
export CARGO_INCREMENTAL=${CARGO_INCREMENTAL:-0}

TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}
WEB_TARGET=wasm32-unknown-unknown
PHONE_TARGETS=(aarch64-linux-android aarch64-apple-ios)

fail() {
  echo "$*" >&2
  exit 1
}

has() { command -v "$1" >/dev/null; }

at_least() { [ "$(printf '%s\n' "$1" "$2" | sort -V | head -n 1)" = "$2" ]; }

# What Vite and ESLint accept. They leave out the odd-numbered releases before 24.
NODE_VERSIONS='20 (from 20.19), 22 (from 22.13), or 24 or later'
node_will_do() {
  case $1 in
    20.*) at_least "$1" 20.19 ;;
    22.*) at_least "$1" 22.13 ;;
    *) at_least "$1" 24 ;;
  esac
}

# Each argument is a Debian package, a colon, and a command that succeeds when it is there.
need() {
  # Under `set -u`, the bash 3.2 of macOS takes an empty array for an unset one. So none is expanded in these scripts.
  local entry missing=() sudo=(env)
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

need_compilers() {
  local rust
  rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  has cargo || fail "Rust $rust or later is missing. Install it with rustup, then run this again."
  at_least "$(rustc --version | cut -d ' ' -f 2)" "$rust" || fail "Rust $rust or later is needed: run 'rustup update'."
  { has node && has npm; } || fail "Node.js or npm is missing. Install Node.js $NODE_VERSIONS, then run this again."
  node_will_do "$(node --version | tr -d v)" || fail "Node.js must be $NODE_VERSIONS. This is $(node --version)."
  need 'build-essential:has cc'
}

need_toolchains() {
  need_compilers
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --include=dev --loglevel=error
}

# Installs packages from conda-forge in the folder $1. Fails if there is nothing to do it with.
conda_forge() {
  local conda
  conda=$(command -v micromamba mamba conda | head -n 1) || true
  [ -n "$conda" ] && "$conda" create --quiet --yes --override-channels -c conda-forge --prefix "$@"
}

# Sets `cross_cargo` to a cargo that has these Rust targets: rustup's, or else one from conda-forge. Fails if neither has.
# `cross_check` is how it checks them: our clippy cannot read another compiler's libraries.
find_targets() {
  local target packages=() toolchain=$TARGET_DIR/toolchain
  installed() { for target in "${@:2}"; do [ -d "$1/lib/rustlib/$target" ] || return 1; done; }
  cross_cargo=(cargo) cross_check=check
  ! cargo clippy --version >/dev/null 2>&1 || cross_check=clippy
  installed "$(rustc --print sysroot)" "$@" && return
  if ! installed "$toolchain" "$@"; then
    has rustup && rustup target add "$@" && return
    for target in "$WEB_TARGET" "${PHONE_TARGETS[@]}"; do packages+=("rust-std-$target"); done
    # The latest that conda-forge has for all three. It is older than we ask of users, but builds these.
    conda_forge "$toolchain" rust=1.93.1 "${packages[@]}" || return 1
  fi
  cross_cargo=(env RUSTC="$toolchain/bin/rustc" cargo) cross_check=check
}

# With LINT_AS_BUILT set, clippy is the compiler of our own crates, so that no dependency is checked a second time.
native_cargo() {
  if [ -n "${LINT_AS_BUILT:-}" ]; then
    RUSTC_WORKSPACE_WRAPPER=clippy-driver CLIPPY_ARGS=-Dwarnings cargo "$@"
  else
    cargo "$@"
  fi
}

# Checks these packages or targets with `cross_cargo`, after `find_targets`.
cross_lint() {
  if [ "$cross_check" = clippy ]; then set -- "$@" -- --deny warnings; fi
  "${cross_cargo[@]}" "$cross_check" --locked --ignore-rust-version "$@"
}

need_linters() {
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 || rustup component add rustfmt clippy
}

need_actionlint() {
  PATH=$PATH:$TARGET_DIR/actionlint/bin
  has actionlint || conda_forge "$TARGET_DIR/actionlint" actionlint || fail "Install actionlint, then run this again."
}

need_webview() {
  [ "$(uname)" = Linux ] || return 0
  need 'pkg-config:has pkg-config' \
    'libwebkit2gtk-4.1-dev:pkg-config --exists webkit2gtk-4.1' \
    'librsvg2-dev:pkg-config --exists librsvg-2.0'
}

need_chromium() {
  local package=chromium
  if [ "$(uname)" != Linux ]; then
    [ -n "${CHROMIUM:-}" ] || npx playwright install chromium
    return
  fi
  # It is smaller and quicker, but only Debian has it.
  ! grep -qx ID=debian /etc/os-release || package=chromium-headless-shell
  [ -n "${CHROMIUM:-}" ] || need "$package:has $package || has chromium || has chromium-browser || has google-chrome"
}

need_window_drivers() {
  [ "$(uname)" = Linux ] || return 0
  need 'webkit2gtk-driver:has WebKitWebDriver' 'xvfb:has xvfb-run' 'xauth:has xauth' \
    'dbus:has dbus-daemon && has dbus-monitor' 'xdotool:has xdotool' 'procps:has pgrep'
}

# Firefox, WebKitGTK's own browser, a network between them, and a reader of QR codes.
need_other_browsers() {
  need_window_drivers
  need 'firefox-esr:has "${FIREFOX:-firefox-esr}" || has firefox' 'zbar-tools:has zbarimg' \
    'iproute2:PATH=$PATH:/usr/sbin:/sbin has ip' 'util-linux:has unshare && has nsenter'
}

# The tests are named too, so that the dependencies have the features that `scripts/test` built them with.
build_everything() { native_cargo build --locked --workspace --bins --tests --bench '*'; }

playwright() {
  local display=(env)
  # Without -noreset, a window that opens just as the last one closes finds no display.
  ! { has xvfb-run && has xauth; } || display=(xvfb-run --auto-servernum --server-args='-screen 0 1440x900x24 -noreset')
  "${display[@]}" npx playwright test --config "${CONFIG:-tests}" "$@"
}
