# Tests every change, and publishes site/ from main. Set Settings > Pages > Source to GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: requirements*.txt
      - name: Install WebKit, which `make browser` can do only as root
        run: |
          sudo apt-get update -qq
          sudo apt-get install -qq --no-install-recommends webkit2gtk-driver xvfb xauth
      - run: .ci/run
      - name: Build with the cartesian bundle of the plotly.js that the pinned plotly carries
        run: |
          version=$(.venv/bin/python -c 'import plotly.offline as p; print(p.get_plotlyjs_version())')
          npm install --prefix "$RUNNER_TEMP" --ignore-scripts "plotly.js-cartesian-dist-min@$version"
          .venv/bin/python build.py --plotly-js \
            "$RUNNER_TEMP/node_modules/plotly.js-cartesian-dist-min/plotly-cartesian.min.js"
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  deploy:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    concurrency:
      group: pages
      cancel-in-progress: false
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
