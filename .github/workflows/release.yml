# Builds everything that a release has. For a tag it also drafts a GitHub release; nothing goes to a registry.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  native:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-22.04, target: x86_64-unknown-linux-musl, wheel: x86_64 }
          - { runner: ubuntu-22.04-arm, target: aarch64-unknown-linux-musl, wheel: aarch64 }
          - { runner: macos-15, target: aarch64-apple-darwin, wheel: aarch64 }
          - { runner: macos-15-intel, target: x86_64-apple-darwin, wheel: x86_64 }
          - { runner: windows-2022, target: x86_64-pc-windows-msvc, wheel: x64 }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Build the binary
        env:
          # So that it needs no Visual C++ runtime.
          CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -Ctarget-feature=+crt-static
        run: |
          rustup toolchain install stable --profile minimal --target "$TARGET"
          cargo +stable install --locked --path crates/gridbreak-cli --target "$TARGET" --root installed
          test "$(installed/bin/gridbreak judge 14442 examples/14442.txt)" = 15
          cp -r LICENSE-APACHE LICENSE-MIT README.md examples installed/bin
          python -c 'import shutil, sys; shutil.make_archive(*sys.argv[1:])' \
            "dist/gridbreak-$TARGET" "${{ runner.os == 'Windows' && 'zip' || 'gztar' }}" installed/bin
      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.wheel }}
          manylinux: 2_28
          rust-toolchain: stable
          args: --release --locked --out dist
      - name: Try the wheel
        run: |
          python -m pip install dist/*.whl pytest
          python -m pytest python/tests/test_command.py
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist

  webassembly:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: |
          rustup update stable
          mkdir dist
      - name: Build the npm package
        working-directory: js
        run: npm ci && npm pack --pack-destination ../dist && npm test
      - name: Build the site
        working-directory: web
        run: npm ci && npm run build && tar -czf ../dist/gridbreak-playground.tar.gz -C dist .
      - uses: actions/upload-artifact@v4
        with:
          name: webassembly
          path: dist

  draft:
    if: github.ref_type == 'tag'
    needs: [native, webassembly]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --draft --verify-tag
