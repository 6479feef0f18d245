name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  CARGO_TARGET_DIR: ${{ github.workspace }}/target

defaults:
  run:
    shell: bash

jobs:
  archive:
    strategy:
      matrix:
        include:
          # The oldest Ubuntu, so that the binary runs with the oldest C library.
          - { runner: ubuntu-22.04, name: linux-x86_64 }
          - { runner: macos-latest, name: macos-arm64 }
          - { runner: windows-latest, name: windows-x86_64, suffix: .exe }
    runs-on: ${{ matrix.runner }}
    env:
      FOLDER: castle-defense-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      - if: runner.os == 'Linux'
        run: source scripts/setup.sh && need_packages "${BUILD_PACKAGES[@]}"
      - run: cargo build --release --locked
      - run: |
          mkdir "$FOLDER" archives
          cp "target/release/castle-defense${{ matrix.suffix }}" README.md LICENSE-* assets/fonts/OFL.txt "$FOLDER"
          cp -r docs "$FOLDER"
          if [[ $RUNNER_OS == Windows ]]; then 7z a "archives/$FOLDER.zip" "$FOLDER"; else tar czf "archives/$FOLDER.tar.gz" "$FOLDER"; fi
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.name }}
          path: archives/

  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95.0 --profile minimal --target wasm32-unknown-unknown && rustup default 1.95.0
      - run: scripts/build-web && mkdir archives && zip -j archives/castle-defense-web.zip dist/*
      - uses: actions/upload-artifact@v4
        with:
          name: archive-web
          path: archives/
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  pages:
    needs: web
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v4

  publish:
    needs: [archive, web]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: archive-*
          merge-multiple: true
          path: archives
      - run: gh release create "$GITHUB_REF_NAME" archives/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
