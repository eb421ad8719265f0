# Publishes this repository's static site on GitHub Pages. See docs/static-site.md.
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: astral-sh/setup-uv@v7
        with:
          python-version: "3.13"
      - name: Build the site
        env:
          # Both are repository variables, and may be left unset.
          SUMMIT_ODDS_LESSONS: ${{ vars.SUMMIT_ODDS_LESSONS && format('{0}/{1}', github.workspace, vars.SUMMIT_ODDS_LESSONS) }}
          KEYS: ${{ vars.SUMMIT_ODDS_WITH_KEYS == 'true' && '--with-keys' || '' }}
        run: uv run --no-dev --extra export summit-odds export "$RUNNER_TEMP/site" ${KEYS:+"$KEYS"}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: ${{ runner.temp }}/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
