# Publishes the page from main. A tag such as v1.0.0 gets a release with the one-file page and the command.
name: release

on:
  push:
    branches: [main]
    tags: ["v*"]

concurrency: ${{ github.ref }}

permissions:
  contents: read

jobs:
  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - run: web/build
      - uses: actions/upload-pages-artifact@v3
        with:
          path: web/dist
      - uses: actions/upload-artifact@v4
        with:
          name: file-page
          path: |
            web/dist/pencilmark.html
            web/dist/licences.txt

  publish:
    if: github.ref_type == 'branch'
    needs: page
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  command:
    if: github.ref_type == 'tag'
    needs: page
    strategy:
      matrix:
        include:
          - { runner: ubuntu-22.04, system: linux-x86_64, program: pencilmark }
          - { runner: macos-latest, system: macos-arm64, program: pencilmark }
          - { runner: windows-latest, system: windows-x86_64, program: pencilmark.exe }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      PROGRAM: ${{ matrix.program }}
      SYSTEM: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: file-page
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - run: cargo build --release --locked
      - name: Try it and pack it
        run: |
          cp "target/release/$PROGRAM" .
          "./$PROGRAM" solve samples/killer.csv
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "pencilmark-$SYSTEM.zip" "$PROGRAM" licences.txt samples
          else
            tar czf "pencilmark-$SYSTEM.tar.gz" "$PROGRAM" licences.txt samples
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: file-${{ matrix.system }}
          path: pencilmark-${{ matrix.system }}.*

  release:
    needs: command
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: file-*
          merge-multiple: true
          path: files
      - run: gh release create "$GITHUB_REF_NAME" files/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
