# Builds, tests and packages for all three systems. This has never run; docs/building.md says what has been tried.
name: Packages

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  debian:
    # The packages for Linux then need no newer glibc than Debian 12's. Windows is cross-built, and tested under Wine.
    strategy:
      fail-fast: false
      matrix:
        system: [linux, windows]
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 180
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates bzip2 zstd
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: dirname "$MAMBA_EXE" >>"$GITHUB_PATH"
      - uses: actions/cache@v4
        with:
          path: |
            .deps/windows
            .deps/pi
          key: ${{ matrix.system }}-${{ hashFiles('scripts/build-libraries', 'cmake/libraries/*', 'cmake/toolchains/*') }}
      - if: matrix.system == 'linux'
        run: .ci/run && scripts/test pi
      - if: matrix.system == 'windows'
        run: scripts/test windows
      - run: scripts/package ${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: build/packages
      - if: matrix.system == 'linux'
        run: scripts/setup sources && tar -czf for-macos.tar.gz .deps/sources .deps/lua-*.tar.gz build/share/cartwright/players
      - if: matrix.system == 'linux'
        uses: actions/upload-artifact@v4
        with:
          name: for-macos
          path: for-macos.tar.gz
          retention-days: 1

  windows:
    needs: debian
    runs-on: windows-2022
    timeout-minutes: 15
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: windows
      - name: Install, play, export and uninstall on the real thing
        run: |
          mv cartwright-*-setup.exe setup.exe && ./setup.exe //S
          cd "$LOCALAPPDATA/Programs/Cartwright"
          ./cartwright-cli.exe run share/examples/village/village.p8 --ticks 600
          ./cartwright-cli.exe export share/examples/village/village.p8 "$RUNNER_TEMP/village.exe" --program windows
          ./uninstall.exe //S

  macos:
    needs: debian
    runs-on: macos-15
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: for-macos
      - run: tar -xzf for-macos.tar.gz && brew install ninja qttools qttranslations
      - uses: actions/cache@v4
        with:
          path: .deps/macos
          key: macos-${{ hashFiles('scripts/build-libraries', 'cmake/libraries/*') }}
      - run: scripts/build-libraries macos sdl core rapidcheck qt
      - run: >
          cmake -S . -B build-macos -G Ninja -DCMAKE_BUILD_TYPE=Release -DCARTWRIGHT_TESTS=ON
          -DCARTWRIGHT_HOST_QT="$(brew --prefix)" -DCARTWRIGHT_PLAYERS="$PWD/build/share/cartwright/players"
      - run: cmake --build build-macos
      - run: ctest --test-dir build-macos --output-on-failure -E '^(studio|player|code)/'
      - run: scripts/package macos
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/packages
