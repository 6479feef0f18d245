# Shared by the scripts beside it: where they run, where they build, and what they install.

cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Bevy takes long to build, so every checkout on a machine shares one cache.
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/castle-defense/target}"

BUILD_PACKAGES=(build-essential pkg-config libasound2-dev libwayland-dev libxkbcommon-dev)
WINDOW_PACKAGES=(libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libvulkan1 mesa-vulkan-drivers)

# Installs whichever of these Debian packages are missing. Other systems are left alone.
need_packages() {
    command -v apt-get >/dev/null || return 0
    local package missing=() as_root=()
    for package; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -x installed >/dev/null || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing the system packages that are missing: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Installs one version of a tool from crates.io into the build cache, unless it is on the path.
# Further arguments go to `cargo install`.
need_tool() {
    local tool=$1 crate=$2 version=$3
    PATH=$CARGO_TARGET_DIR/tools/bin:$PATH
    [[ $("$tool" --version 2>/dev/null) != "$tool $version" ]] || return 0
    echo "Installing $tool $version into $CARGO_TARGET_DIR/tools" >&2
    cargo install "$crate" --version "$version" --locked --bin "$tool" --root "$CARGO_TARGET_DIR/tools" "${@:4}"
}

WEB_TARGET=wasm32-unknown-unknown

need_web_target() {
    [[ -d $(rustc --print target-libdir --target $WEB_TARGET) ]] || rustup target add $WEB_TARGET
}

need_node_modules() {
    command -v npm >/dev/null || need_packages npm
    npm install --prefix web --no-package-lock --silent
}
