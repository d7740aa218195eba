# Writes the comment and the check for pull requests from forks, whose own run has a read-only token.
# It reads that run's result folder as data, and runs none of the fork's code.
name: specgate for forks

on:
  workflow_run:
    workflows: [specgate]
    types: [completed]

permissions: {}

jobs:
  publish:
    if: >-
      github.event.workflow_run.event == 'pull_request'
      && github.event.workflow_run.head_repository.full_name != github.repository
      && contains(fromJSON('["success", "failure"]'), github.event.workflow_run.conclusion)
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
          command: publish
