# Not yet run: it has only been checked with actionlint. Only the APK is signed.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 22 }
      - run: rustup update stable
      - run: scripts/deb
      - run: scripts/web && tar -czf target/adjutant-web.tar.gz -C target site
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: |
            target/adjutant.deb
            target/adjutant-web.tar.gz

  others:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows-latest, bundle: nsis, installer: '*.exe', cli: adjutant-cli.exe }
          - { system: macos-latest, bundle: dmg, installer: '*.dmg', cli: adjutant-cli }
    runs-on: ${{ matrix.system }}
    defaults:
      run: { shell: bash }
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 22 }
      - run: rustup update stable
      - run: npm ci
      - run: npx tauri build --bundles ${{ matrix.bundle }} -- --locked -p adjutant -p adjutant-cli
      - run: mkdir out && cp target/release/bundle/${{ matrix.bundle }}/${{ matrix.installer }} target/release/${{ matrix.cli }} out
      - uses: actions/upload-artifact@v4
        with: { name: '${{ matrix.system }}', path: out }

  android:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 22 }
      - uses: actions/setup-java@v4
        with: { distribution: temurin, java-version: 17 }
      - run: rustup update stable
      - run: NDK_HOME=$ANDROID_NDK_LATEST_HOME scripts/apk
        env:
          KEYSTORE_BASE64: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
      - uses: actions/upload-artifact@v4
        with: { name: android, path: target/adjutant.apk }

  draft:
    if: github.ref_type == 'tag'
    needs: [linux, others, android]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: { merge-multiple: true }
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" ./*
        env:
          GH_TOKEN: ${{ github.token }}
