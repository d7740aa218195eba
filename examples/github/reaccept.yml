# Measures every screen in CI's environment and opens one pull request with the new locks: after a
# new browser, or to replace locks that were accepted on a laptop.
# In the repository's settings, allow GitHub Actions to create pull requests.
name: specgate reaccept

on:
  workflow_dispatch:
    inputs:
      reason:
        description: Why the locks change
        default: Measure again in CI's environment
        required: true

permissions: {}

jobs:
  reaccept:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: write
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
        with:
          command: reaccept
          reason: ${{ inputs.reason }}
      - name: Open a pull request
        env:
          GH_TOKEN: ${{ github.token }}
          REASON: ${{ inputs.reason }}
        run: |
          git add --all ':(glob)**/.specgate/lock/*'
          if git diff --cached --quiet; then
            echo "Every lock is up to date."
            exit 0
          fi
          git switch --create "specgate/reaccept-$GITHUB_RUN_ID-$GITHUB_RUN_ATTEMPT"
          git -c user.name='github-actions[bot]' -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit --message "Accept every screen again" --message "$REASON"
          gh auth setup-git
          git push --set-upstream origin HEAD
          gh pr create --base "$GITHUB_REF_NAME" --title "Accept every screen again" --body "$REASON"
