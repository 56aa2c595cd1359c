# shellcheck shell=bash
# Sourced by the scripts that build or emulate the firmware.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=scripts/lib/install.sh
source "$root/scripts/lib/install.sh"

# shellcheck disable=SC2034 # The scripts that source this use it.
built=$root/firmware/target/thumbv6m-none-eabi/release

need_thumb_target() {
  need_rust
  "$root/scripts/add-target" thumbv6m-none-eabi
}

# firmware_cargo ARG...: a user's RUSTFLAGS would replace the linker flags in firmware/.cargo.
firmware_cargo() {
  (cd "$root/firmware" && env -u RUSTFLAGS -u CARGO_ENCODED_RUSTFLAGS CARGO_TARGET_DIR=target cargo "$@")
}

need_emulator() {
  local emulator=$root/firmware/emulator
  need node
  need npm
  node -e 'process.exit(parseInt(process.versions.node) < 18 ? 1 : 0)' ||
    die "the emulator needs Node.js 18 or later, and this is $(node --version): see https://nodejs.org"
  [[ $emulator/node_modules/.package-lock.json -nt $emulator/package-lock.json ]] && return
  say 'installing the emulator (npm ci)'
  (cd "$emulator" && npm ci --no-audit --no-fund --ignore-scripts >&2) ||
    die 'that failed. Run this, then try again: cd firmware/emulator && npm ci'
}
