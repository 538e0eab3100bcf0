# What the other scripts share. They source it from the root of the checkout.

tools=${XDG_CACHE_HOME:-$HOME/.cache}/game-patterns

# Puts conda-forge packages first on the PATH, installing them once.
use_conda() {
    local prefix=$tools/$1
    shift
    if [ ! -e "$prefix/installed" ]; then
        command -v micromamba >/dev/null || { echo "error: install $*, or micromamba" >&2; exit 1; }
        micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$@"
        touch "$prefix/installed"
    fi
    PATH=$prefix/bin:$PATH
}

wasm_target=wasm32-unknown-unknown

has_wasm_target() {
    [ -d "$(rustc --print target-libdir --target $wasm_target)" ]
}

# Provides Node, and a Rust that builds for WebAssembly.
use_wasm() {
    command -v node >/dev/null || use_conda node nodejs
    has_wasm_target || use_conda wasm-1.96.0 rust=1.96.0 rust-std-$wasm_target=1.96.0
}

find_browser() {
    command -v chromium || command -v chromium-browser || command -v google-chrome
}

# Provides Node, Playwright in $NODE_PATH and a browser in $CHROMIUM.
use_playwright() {
    command -v npm >/dev/null || use_conda node nodejs
    if [ -z "${CHROMIUM:-}" ] && ! find_browser >/dev/null; then
        if [ "$(id -u)" != 0 ] || ! command -v apt-get >/dev/null; then
            echo "error: install Chromium, or set CHROMIUM to its path" >&2
            exit 1
        fi
        apt-get update -qq
        DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium >/dev/null
    fi

    # Outside the checkout, so that the project needs no package.json and no lock file.
    local package=playwright-core@1.64.1
    if [ ! -e "$tools/$package/installed" ]; then
        npm install --silent --no-audit --no-fund --no-package-lock --prefix "$tools/$package" $package
        touch "$tools/$package/installed"
    fi
    export CHROMIUM=${CHROMIUM:-$(find_browser)} NODE_PATH=$tools/$package/node_modules
}

# The arguments that make Cargo choose every library.
libraries=()
for crate in crates/*/; do
    libraries+=(--package "$(sed -n '0,/^name = /s/^name = "\(.*\)"/\1/p' "$crate/Cargo.toml")")
done

# Prints the report of parity/. Asking for its test too gives the features of `cargo test`, whose
# build is then reused.
native_report() {
    cargo build --quiet --bin game-patterns-parity --test released
    "${CARGO_TARGET_DIR:-target}/debug/game-patterns-parity"
}
