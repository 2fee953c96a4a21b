# shellcheck shell=bash
# Finds or installs what the scripts need. It uses what is already there, then micromamba, then rustup and
# cargo. What it installs goes into the user's cache folder, so that every clone shares it.

TOOLS=${RUNSHEET_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/runsheet}
# conda-forge builds each wasm target for one compiler, so the two come as a pair.
CONDA_RUST=1.96.0
WASM_BINDGEN=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
WASM_SPLIT=0.2.4
PATH="$TOOLS/wasm-bindgen-$WASM_BINDGEN/bin:$TOOLS/wasm-split-$WASM_SPLIT/bin:$TOOLS/toolchain/bin:$TOOLS/trunk/bin:$TOOLS/binaryen/bin:$TOOLS/node/bin:$TOOLS/fuzz/bin:$PATH"

has() { command -v "$1" >/dev/null; }

missing() {
  echo "Runsheet needs $1" >&2
  exit 1
}

# from_conda FOLDER PACKAGE...
from_conda() {
  local folder=$TOOLS/$1
  shift
  has micromamba || return 1
  echo "Installing $* into $folder" >&2
  micromamba create --quiet --yes --prefix "$folder" --channel conda-forge "$@" >&2 && hash -r
}

# Only for root, since a script should not ask for a password.
from_apt() {
  has apt-get && [ "$(id -u)" = 0 ] &&
    { apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"; } >&2
}

has_wasm_target() {
  has rustc && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null)" ]
}

need_rust() {
  has_wasm_target ||
    from_conda toolchain "rust=$CONDA_RUST" "rust-std-wasm32-unknown-unknown=$CONDA_RUST" ||
    { has rustup && rustup target add wasm32-unknown-unknown; } ||
    missing "Rust with the wasm32-unknown-unknown target. Install rustup (https://rustup.rs) or micromamba, and run this again."
}

need_lints() {
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 ||
    { has rustup && rustup component add rustfmt clippy; } ||
    missing "rustfmt and clippy for its tests."
}

need_trunk() {
  need_rust
  has trunk ||
    from_conda trunk trunk binaryen ||
    cargo install --locked --root "$TOOLS/trunk" trunk ||
    missing "trunk (https://trunkrs.dev), and could not install it."
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $WASM_BINDGEN" ] ||
    cargo install --root "$TOOLS/wasm-bindgen-$WASM_BINDGEN" wasm-bindgen-cli --version "$WASM_BINDGEN" --bin wasm-bindgen ||
    missing "wasm-bindgen-cli $WASM_BINDGEN, and could not install it."
  has wasm-split-cli ||
    cargo install --locked --root "$TOOLS/wasm-split-$WASM_SPLIT" wasm_split_cli_support --version "$WASM_SPLIT" --features build-binary ||
    missing "wasm_split_cli_support $WASM_SPLIT, and could not install it."
  has wasm-merge || from_conda binaryen binaryen || { need_node && npm install --global --prefix "$TOOLS/binaryen" binaryen@121 >&2; } ||
    missing "Binaryen (https://github.com/WebAssembly/binaryen), and could not install it."
  hash -r
  cargo fetch --locked --quiet
  export TRUNK_BUILD_OFFLINE=true
  # Panic messages hold source paths, which should not name the builder's home folder.
  export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src="
}

need_node() {
  { has npm && node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)'; } ||
    from_conda node "nodejs>=22" ||
    missing "Node.js 20 or later for its browser tests."
  if ! [ node_modules/.package-lock.json -nt package-lock.json ]; then npm ci --no-audit --no-fund >&2; fi
}

# The headless shell is Chromium without its windows, and runs the tests in two thirds of the time.
find_chromium() {
  command -v "${CHROMIUM:-chromium-headless-shell}" || command -v chromium || command -v chromium-browser || command -v google-chrome
}

# Leaves CHROMIUM empty where Playwright's own browser is the one to use.
need_browser() {
  need_node
  find_chromium >/dev/null || from_apt chromium-headless-shell || from_apt chromium || true
  CHROMIUM=$(find_chromium) || npx playwright install chromium >&2 ||
    missing "Chromium or Chrome for its browser tests. Install one, or set CHROMIUM to its path."
  export CHROMIUM
}

# Leaves WEBKIT empty where it cannot be had, and its tests then show as skipped.
want_webkit() {
  { has WebKitWebDriver && has Xvfb; } ||
    from_apt --no-install-recommends webkit2gtk-driver xvfb ||
    from_apt --no-install-recommends webkitgtk-webdriver xvfb ||
    true
  WEBKIT=$(has Xvfb && command -v WebKitWebDriver) || echo "WebKit is not installed, so its tests are skipped." >&2
  export WEBKIT
}

# Runs a command in a network that has only loopback, so that pairing sends nothing off the machine. OWN_NETWORK says
# whether it does. Where none can be had, the command still runs, and skips whatever pairs devices.
in_own_network() {
  local unshare=(unshare --net)
  [ "$(id -u)" = 0 ] || unshare+=(--map-root-user)
  has ip || ! has unshare || from_apt iproute2 || true
  if "${unshare[@]}" ip link set lo up 2>/dev/null; then
    OWN_NETWORK=1 "${unshare[@]}" sh -c 'ip link set lo up && exec "$@"' sh "$@"
  else
    echo "Pairing is skipped: it needs a network of its own, from Linux's unshare and ip." >&2
    OWN_NETWORK='' "$@"
  fi
}

# Builds the first release, to measure against and to upgrade from. It takes the repository's history.
need_first_release() {
  local folder=target/first-release
  [ -f $folder/dist/index.html ] && return
  mkdir -p $folder
  git archive a9bc96f | tar -x -C $folder
  # Cargo would give it this checkout's flags too, since it lies inside.
  RUSTFLAGS='' $folder/scripts/build
}
