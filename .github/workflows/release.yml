# Each installer is signed when its secrets exist. docs/contributing.md lists them.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  check-targets:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
      - run: cargo xtask check-targets

  linux:
    runs-on: ubuntu-24.04
    # A program may need a C library as new as the one it was built with, so build on an old one.
    container: debian:12
    defaults:
      run:
        shell: bash
    steps:
      - name: Install what the actions need, what the AppImage carries, and its tools
        run: |
          apt-get update
          apt-get install --yes build-essential ca-certificates curl file git gnupg \
            gstreamer1.0-plugins-good librsvg2-dev patchelf xdg-utils
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
      - run: cargo xtask package --bundles deb,rpm,appimage
        env:
          # A container has no FUSE, which the AppImage's tools would mount themselves with.
          APPIMAGE_EXTRACT_AND_RUN: "1"
      - name: Sign
        env:
          KEY: ${{ secrets.GPG_PRIVATE_KEY }}
        if: env.KEY != ''
        run: |
          gpg --batch --import <<< "$KEY"
          for file in target/release/bundle/*/*.{deb,rpm,AppImage}; do
            gpg --batch --armor --detach-sign "$file"
          done
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          if-no-files-found: error
          path: |
            target/release/bundle/*/*.deb
            target/release/bundle/*/*.rpm
            target/release/bundle/*/*.AppImage
            target/release/bundle/*/*.asc

  windows:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
      - name: Install the certificate
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        if: env.CERTIFICATE != ''
        shell: pwsh
        run: |
          $file = Join-Path $env:RUNNER_TEMP certificate.pfx
          [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
          $password = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
          $certificate = Import-PfxCertificate $file Cert:\CurrentUser\My -Password $password
          $signing = @{
            certificateThumbprint = $certificate.Thumbprint
            digestAlgorithm = "sha256"
            timestampUrl = "http://timestamp.digicert.com"
          }
          @{ bundle = @{ windows = $signing } } | ConvertTo-Json -Depth 3 | Set-Content tauri.windows.conf.json
      - run: cargo xtask package
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          if-no-files-found: error
          path: |
            target/release/bundle/nsis/*.exe
            target/release/bundle/msi/*.msi
            target/release/checkers.exe

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
      - run: |
          # Tauri takes an empty variable for a certificate, and fails on it.
          for name in ${!APPLE_@}; do
            [ -n "${!name}" ] || unset "$name"
          done
          cargo xtask package
        env:
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_SIGNING_IDENTITY: ${{ secrets.APPLE_SIGNING_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          if-no-files-found: error
          path: |
            target/universal-apple-darwin/release/bundle/dmg/*.dmg

  android:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - name: Unpack the key
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
        if: env.KEYSTORE != ''
        run: |
          base64 --decode <<< "$KEYSTORE" > "$RUNNER_TEMP/key.jks"
          echo "ANDROID_KEYSTORE=$RUNNER_TEMP/key.jks" >> "$GITHUB_ENV"
      - run: |
          rustup target add aarch64-linux-android armv7-linux-androideabi x86_64-linux-android
          NDK_HOME="$ANDROID_NDK_LATEST_HOME" npm run tauri -- android build --ci --apk --aab --target aarch64 armv7 x86_64
        env:
          ANDROID_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
          ANDROID_KEY_PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
      # A runner's debug key is new each time, so no later release could update that install.
      - if: env.ANDROID_KEYSTORE == ''
        run: echo "::warning::There is no ANDROID_KEYSTORE, so the Android app is built but not released."
      - uses: actions/upload-artifact@v7
        if: env.ANDROID_KEYSTORE != ''
        with:
          name: android
          if-no-files-found: error
          path: |
            gen/android/app/build/outputs/apk/**/*.apk
            gen/android/app/build/outputs/bundle/**/*.aab

  ios-simulator:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/set-up
      - run: cargo xtask ios-project
      - run: |
          npm run tauri -- ios build --ci --no-sign --target aarch64-sim
          ditto -c -k --keepParent gen/apple/build/arm64-sim/*.app checkers-master-ios-simulator.zip
      - uses: actions/upload-artifact@v7
        with:
          name: ios-simulator
          if-no-files-found: error
          path: |
            checkers-master-ios-simulator.zip

  draft:
    needs: [check-targets, linux, windows, macos, android, ios-simulator]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: installers
      - run: |
          find installers -type f -exec gh release create "$GITHUB_REF_NAME" --draft --generate-notes {} +
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
