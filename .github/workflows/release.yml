# A tag vX.Y.Z that matches the pom's revision releases the archives, the Jenkins plugin and the image.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/ci.yml

  release:
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    permissions:
      contents: write
      packages: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-java@v6
        with:
          distribution: temurin
          java-version: 25
      - name: Install Maven
        run: |
          release/install-maven "$RUNNER_TEMP/maven"
          echo "$RUNNER_TEMP/maven/bin" >>"$GITHUB_PATH"
      - name: Name the image
        run: echo "IMAGE=ghcr.io/${GITHUB_REPOSITORY,,}" >>"$GITHUB_ENV"

      - name: Build the archives and the plugin
        run: |
          mvn -B -q -Pjenkins -pl cli,jenkins-plugin -am package -DskipTests
          test "$(cli/src/main/bin/specgate --version)" = "specgate ${GITHUB_REF_NAME#v}"
          SPECGATE_IMAGE=$IMAGE:$GITHUB_REF_NAME release/archive target/release
          cp jenkins-plugin/target/*.hpi "target/release/specgate-${GITHUB_REF_NAME#v}.hpi"
          (cd target/release && sha256sum specgate-* >SHA256SUMS)
      - name: Run the demo from an archive and from a clone
        run: release/check-installs target/release/*-linux-x64.tar.gz

      - name: Build and try the image
        run: |
          docker build --file docker/Dockerfile --tag "$IMAGE:$GITHUB_REF_NAME" --tag "$IMAGE:$GITHUB_SHA" \
            --label "org.opencontainers.image.source=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" .
          docker run --rm --init --user 54321:54321 --network none --workdir /tmp "$IMAGE:$GITHUB_SHA" demo

      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          docker push --all-tags "$IMAGE"
          gh release create "$GITHUB_REF_NAME" target/release/* --verify-tag --generate-notes
