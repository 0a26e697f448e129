# Installs the toolchains and calls .ci/run, which defines the checks and skips those that a system does not support.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      # The `rust-version` in Cargo.toml.
      RUSTUP_TOOLCHAIN: 1.100.1
    steps:
      # Snapshots and generated files are compared byte for byte.
      - name: Disable line-ending conversion
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - id: jdk
        uses: actions/setup-java@v6
        with:
          distribution: temurin
          java-version: "25.0.2"
      - name: Run the checks
        run: bash .ci/run
        env:
          JDK25_HOME: ${{ steps.jdk.outputs.path }}
          SUDO: sudo
