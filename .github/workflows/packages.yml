name: Packages

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    name: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        system: [linux, windows]
    runs-on: ubuntu-latest
    timeout-minutes: 180
    container:
      image: debian:12
      # The checks run in a network namespace and a chroot of their own.
      options: --privileged
    env:
      XDG_CACHE_HOME: /cache
    defaults:
      run:
        shell: bash
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git zstd
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "*"
      - name: Match the tag with the version
        if: github.ref_type == 'tag'
        run: |
          grep -F "project(Facewire VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt
      - uses: actions/cache@v4
        if: matrix.system == 'windows'
        with:
          path: |
            /cache/facewire/windows/built
            /cache/facewire/windows/prefix
            /cache/facewire/windows/sources
          key: windows-${{ hashFiles('installer/windows/libraries', 'installer/windows/*.cmake', 'installer/windows/qt-unused-features.txt') }}
      - run: installer/${{ matrix.system }}/build
      - run: installer/${{ matrix.system }}/check
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Attach the packages to the tag
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber dist/*
