name: CI

on:
  pull_request:
  merge_group:
  push:
    branches: [main]
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    # .ci/run installs what it needs from Debian.
    container:
      image: node:26-trixie
      options: --init --shm-size 1g
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: bash .ci/run --without-shared

  jenkins-plugin:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-java@v6
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - name: Install Maven
        run: |
          release/install-maven "$RUNNER_TEMP/maven"
          echo "$RUNNER_TEMP/maven/bin" >>"$GITHUB_PATH"
      - run: mvn -B -q -pl cli -am package -Dmaven.test.skip=true
      - run: mvn -B -Pjenkins,lint -pl jenkins-plugin verify

  workflows:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: docker run --rm --volume "$PWD:/repo" --workdir /repo rhysd/actionlint:1.7.12 .github/workflows/*.yml examples/github/*.yml
      - run: git grep -lE '^#!/bin/(ba)?sh' | xargs shellcheck

  # The Action and its image on a real Docker engine, built from this commit.
  action:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: docker build --file docker/Dockerfile --tag specgate .
      - name: Run the demo as an unknown user, offline
        run: docker run --rm --init --user 54321:54321 --network none --workdir /tmp specgate demo
      - name: Lay out an app that only the runner can start and reach
        run: |
          mkdir -p sample/.specgate
          echo '<h1 style="margin: 16px">Checkout</h1>' >sample/index.html
          cat >sample/.specgate/screens.config.json <<'JSON'
          {
            "app": { "url": "http://localhost:8123/", "command": "python3 -m http.server --bind 127.0.0.1 8123" },
            "screens": { "checkout": { "viewports": { "mobile": { "width": 375, "height": 812 } } } }
          }
          JSON
      - uses: ./github-action
        with:
          command: reaccept
          reason: First look
          directory: sample
          image: specgate
      - run: sed -i s/16px/56px/ sample/index.html
      - id: drifted
        uses: ./github-action
        continue-on-error: true
        with:
          directory: sample
          image: specgate
          github-token: ""
      - name: The drift was found, and the runner owns every file
        env:
          OUTCOME: ${{ steps.drifted.outputs.outcome }}
          FOLDER: ${{ steps.drifted.outputs.folder }}
        run: |
          test "$OUTCOME" = drift
          test -z "$(find . "$FOLDER" ! -user "$(id -u)")"
