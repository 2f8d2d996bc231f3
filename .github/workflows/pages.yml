# Not yet run: it has only been checked with actionlint. Under Settings, Pages, set the source to GitHub Actions.
name: Web app

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 22 }
      - run: rustup update stable
      # Every address in it is relative, so it needs no word of the path that it will be under.
      - run: scripts/web
      - uses: actions/upload-pages-artifact@v3
        with: { path: target/site }

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
