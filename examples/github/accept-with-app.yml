# Takes the place of the accept job in specgate.yml. A commit made with a GitHub App's token starts
# the pull request's other workflows again. The App needs write access to contents.
name: specgate accept

on:
  issue_comment:
    types: [created]

permissions: {}

jobs:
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
      - id: app
        uses: actions/create-github-app-token@v3
        with:
          app-id: ${{ vars.SPECGATE_APP_ID }}
          private-key: ${{ secrets.SPECGATE_APP_KEY }}
      - uses: OWNER/specgate/github-action@v0.1.0
        with:
          command: accept
          commit-token: ${{ steps.app.outputs.token }}
