name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: rustup update stable
      - uses: Swatinem/rust-cache@v2
      - run: cargo test --locked --workspace --exclude ninefold-python
      - run: PYTHON=python crates/python/check

  everything:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          # Cargo cannot install from a shallow clone.
          fetch-depth: 0
      - run: rustup update stable
      - uses: Swatinem/rust-cache@v2
      # Other people's puzzles are not part of the project, so the tests that read them are skipped.
      - run: CHROMIUM=$(command -v google-chrome) .ci/run --without-data
