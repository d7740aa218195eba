# Takes the place of specgate.yml when one machine is too slow for all the screens.
name: specgate

on:
  pull_request:
  merge_group:
  push:
    branches: [main]
  issue_comment:
    types: [created]

permissions: {}

jobs:
  shard:
    if: github.event_name != 'issue_comment'
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        shard: [1/4, 2/4, 3/4, 4/4]
    permissions:
      checks: read
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # Whatever app.command needs. It runs on the runner, with these tools.
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - run: npm ci
      - uses: OWNER/specgate/github-action@v0.1.0
        with:
          shard: ${{ matrix.shard }}

  # Runs after failed shards too: a skipped job would satisfy a required check.
  guard:
    needs: shard
    if: always() && github.event_name != 'issue_comment'
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      checks: write
      contents: write
      pull-requests: write
    steps:
      - uses: OWNER/specgate/github-action@v0.1.0
        with:
          command: publish

  # Commits what the run above measured. It checks nothing out and runs none of the project's code.
  accept:
    if: github.event.issue.pull_request && startsWith(github.event.comment.body, '/specgate')
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      actions: read
      checks: write
      contents: write
      pull-requests: write
    steps:
      - uses: OWNER/specgate/github-action@v0.1.0
        with:
          command: accept
