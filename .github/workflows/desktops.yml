name: Desktops

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  desktop:
    name: ${{ matrix.task }} on ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        task: [test, package]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - name: Install the oldest Rust that the game supports
        run: rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt && rustup default 1.95
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.task }}
      - if: matrix.task == 'test'
        run: |
          cargo fmt --check
          scripts/test
          cargo clippy --locked --all-targets -- --deny warnings
      - if: matrix.task == 'package'
        run: scripts/package archives
        env:
          FUSEFLOOD_ADDRESS: https://${{ github.repository_owner }}.github.io/${{ github.event.repository.name }}/
      - if: matrix.task == 'package'
        uses: actions/upload-artifact@v5
        with:
          name: fuseflood-${{ runner.os }}
          path: archives/
          if-no-files-found: error
