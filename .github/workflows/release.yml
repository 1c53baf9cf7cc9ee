# A tag such as v0.2.0 makes a draft release, with the command built for each system.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  build:
    strategy:
      matrix:
        include:
          # The oldest Ubuntu on offer, since a binary needs a C library as new as its builder's.
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      RUSTUP_TOOLCHAIN: stable
      TARGET: ${{ matrix.target }}
      NAME: ladders-${{ github.ref_name }}-${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install stable --profile minimal --target "$TARGET" --no-self-update
      - run: cargo build --locked --release --package ladders-cli --target "$TARGET"
      - name: Pack
        run: |
          mkdir "$NAME" archives
          cp -R README.md docs crates/ladders-cli/LICENSE-* "$NAME"
          if [[ $RUNNER_OS == Windows ]]; then
            cp "target/$TARGET/release/ladders.exe" "$NAME"
            7z a "archives/$NAME.zip" "$NAME"
          else
            cp "target/$TARGET/release/ladders" "$NAME"
            tar czf "archives/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: archives

  publish:
    needs: [ci, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: |
          sha256sum ladders-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes --verify-tag ladders-* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
