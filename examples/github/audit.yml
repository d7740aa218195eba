# Compares the locks with today's design, config and browser, and keeps one issue that lists what is stale.
name: specgate audit

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions: {}

concurrency: specgate-audit

jobs:
  audit:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: read
      issues: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: OWNER/specgate/github-action@v0.1.0
        with:
          command: audit
          figma-token: ${{ secrets.FIGMA_TOKEN }}
