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
