name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Linux with WebKitGTK 4.1, so that the packages run on newer ones too. The .deb names its libc.
          - system: ubuntu-latest
            container: ubuntu:22.04
            build: make package
          - system: windows-latest
            # The small installer downloads WebView2 where Windows lacks it. The offline one carries it.
            build: |
              npx tauri build --bundles nsis --config src-tauri/packaging/offline-installer.json
              for made in target/release/bundle/nsis/*-setup.exe; do mv "$made" "${made%-setup.exe}-offline.exe"; done
              npx tauri build --bundles nsis
          - system: macos-latest
            targets: aarch64-apple-darwin,x86_64-apple-darwin
            build: npx tauri build --bundles dmg --target universal-apple-darwin
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    steps:
      - if: matrix.container
        run: apt-get update && apt-get install -y ca-certificates curl git make
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
        with:
          targets: ${{ matrix.targets }}
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm ci
      - run: ${{ matrix.build }}
        shell: bash
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          if-no-files-found: error
          path: |
            target/release/bundle/deb/*.deb
            target/release/bundle/rpm/*.rpm
            target/release/bundle/nsis/*.exe
            target/universal-apple-darwin/release/bundle/dmg/*.dmg

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: installers
      - name: Draft a release with the installers
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: find installers -type f -exec gh release create "$GITHUB_REF_NAME" --draft --generate-notes {} +
