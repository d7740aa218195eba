# Guards pull requests, the merge queue and the default branch, and answers "/specgate accept".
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
  guard:
    if: github.event_name != 'issue_comment'
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    concurrency:
      group: specgate-${{ github.ref }}
      cancel-in-progress: ${{ github.event_name == 'pull_request' }}
    permissions:
      checks: write
      contents: write # Stores the comment's pictures. With "read", the comment links the artifact.
      pull-requests: write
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
