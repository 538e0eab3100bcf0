# Shared by the scripts that need a program which may not be installed.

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
