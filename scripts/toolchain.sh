# Sourced by the scripts that build for other platforms: finds a Rust that has their standard libraries.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/fuseflood
# The first for which conda-forge has all of them.
conda_rust=1.96.0

# Arguments are targets. Afterwards, cargo builds for them in a folder that all checkouts share.
use_toolchain_for() {
  local target verb prefix=$cache/platforms/rust
  if ! rustup target add "$@"; then
    echo "Using Rust $conda_rust from conda-forge, in $prefix." >&2
    for target in "$@"; do
      [ ! -d "$prefix/lib/rustlib/$target" ] || continue
      command -v micromamba >/dev/null || { echo "rustup could not add $*, and there is no micromamba to try." >&2; exit 1; }
      if [ -d "$prefix" ]; then verb=install; else verb=create; fi
      micromamba "$verb" --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge \
        "rust=$conda_rust" "rust-std-$target=$conda_rust"
    done
    PATH=$prefix/bin:$PATH
  fi
  export CARGO_TARGET_DIR=$cache/platforms/target
  export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="-C target-feature=+simd128 -C embed-bitcode=yes"
}
