# Publishes the site from main, and the packages of a tag such as v0.2.0 as a release.
name: Publish

on:
  push:
    branches: [main]
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get update -qq && apt-get install -qq -y --no-install-recommends ca-certificates git curl bzip2 python3 zstd
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: ~/.cache/granary
          key: libraries-${{ hashFiles('ports/libraries.sh', 'ports/conda.sh', 'ports/*/toolchain.cmake') }}
      - run: ./run web
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/web/site
      - if: github.ref_type == 'tag'
        run: |
          ./run windows
          ./run linux
          mkdir packages
          cp build/web/granary.html build/windows/granary-windows.zip build/windows/granary-setup.exe packages
          cp build/linux/granary-linux.tar.gz build/linux/*.deb packages
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v4
        with:
          name: packages
          path: packages

  site:
    if: github.ref_type == 'branch'
    needs: build
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
