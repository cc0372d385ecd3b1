# For a tag such as v0.2.0: a GitHub release with the command for each system, and the page.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  command:
    strategy:
      matrix:
        include:
          - { name: linux-x86_64, runner: ubuntu-latest, target: x86_64-unknown-linux-musl, runs: true }
          - { name: macos-arm64, runner: macos-latest, target: aarch64-apple-darwin, runs: true }
          - { name: macos-x86_64, runner: macos-latest, target: x86_64-apple-darwin, runs: false }
          - { name: windows-x86_64, runner: windows-latest, target: x86_64-pc-windows-msvc, runs: true }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
      NAME: bfs-board-${{ matrix.name }}
      # So that Windows needs no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v6
      - run: rustup target add "$TARGET"
      - run: cargo build --locked --release --bin bfs-board --target "$TARGET"
      - name: Solve one input
        if: matrix.runs
        run: test "$(echo '1 8 0 0 7 0' | "target/$TARGET/release/bfs-board" solve --format knight)" = 5
      # An archive keeps the right to execute the file.
      - if: runner.os != 'Windows'
        run: tar -czf "$NAME.tar.gz" LICENSE -C "target/$TARGET/release" bfs-board
      - if: runner.os == 'Windows'
        run: 7z a "$NAME.zip" LICENSE "./target/$TARGET/release/bfs-board.exe"
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ env.NAME }}
          path: ${{ env.NAME }}.*
          if-no-files-found: error

  release:
    needs: command
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - uses: actions/download-artifact@v7
        with:
          path: release
          merge-multiple: true
      - run: npm run build
      - run: cp dist/index.html release/bfs-board.html
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --title "$GITHUB_REF_NAME" --notes-file CHANGELOG.md release/*
        env:
          GH_TOKEN: ${{ github.token }}
