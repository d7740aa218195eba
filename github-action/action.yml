name: specgate
description: Measures the screens that a change affects, and reviews what moved in the pull request.
branding:
  icon: layout
  color: blue

inputs:
  command:
    description: >-
      ci guards the affected screens; publish merges shards or reports a fork's run; accept answers
      a "/specgate accept" comment; reaccept rewrites every lock in the workspace; audit keeps the
      tracking issue.
    default: ci
  directory:
    description: The folder that holds .specgate, relative to the workspace.
    default: .
  shard:
    description: For ci, this job's part of the screens, as I/N. A later job runs publish.
  reason:
    description: For reaccept, why the locks change.
  github-token:
    description: Writes the comment, the check, the pictures and the tracking issue.
    default: ${{ github.token }}
  commit-token:
    description: For accept, a GitHub App's token. Its commit starts the other workflows again.
  figma-token:
    description: Reads the design, for audit and for screens that name a Figma frame.
  image:
    description: The image to run. By default the one released for this version, else built from its source.
  docker-options:
    description: More arguments for "docker run", one on each line.
  upload:
    description: Whether to keep the result folder as an artifact, which publish and accept read.
    default: "true"

outputs:
  outcome:
    description: clean, drift, neutral or error.
    value: ${{ steps.run.outputs.outcome }}
  changes:
    description: How many causes were found.
    value: ${{ steps.run.outputs.changes }}
  screens:
    description: How many screens were compared.
    value: ${{ steps.run.outputs.screens }}
  failed-screens:
    description: How many of them failed.
    value: ${{ steps.run.outputs.failed-screens }}
  new-screens:
    description: How many have no lock yet.
    value: ${{ steps.run.outputs.new-screens }}
  folder:
    description: The result folder, with result.json, junit.xml, the report and candidate locks.
    value: ${{ steps.run.outputs.folder }}
  artifact:
    description: The name under which publish and accept look for the result folder.
    value: ${{ steps.prepare.outputs.artifact }}

runs:
  using: composite
  steps:
    # No token is in this step's environment, which the app inherits.
    - id: prepare
      name: Prepare the image
      shell: bash
      run: '"$GITHUB_ACTION_PATH/steps/prepare"'
      env:
        SPECGATE_COMMAND: ${{ inputs.command }}
        SPECGATE_DIRECTORY: ${{ inputs.directory }}
        SPECGATE_SHARD: ${{ inputs.shard }}
        SPECGATE_IMAGE: ${{ inputs.image }}
        SPECGATE_ACTION_REPOSITORY: ${{ github.action_repository }}
        SPECGATE_ACTION_REF: ${{ github.action_ref }}

    - name: Download the results
      if: inputs.command == 'publish'
      uses: actions/download-artifact@v8
      with:
        pattern: ${{ steps.prepare.outputs.sources }}
        path: ${{ steps.prepare.outputs.work }}/downloads
        run-id: ${{ github.event.workflow_run.id || github.run_id }}
        github-token: ${{ github.event.workflow_run && inputs.github-token || '' }}

    - id: run
      name: Run specgate
      shell: bash
      run: '"$GITHUB_ACTION_PATH/steps/run"'
      env:
        SPECGATE_COMMAND: ${{ inputs.command }}
        SPECGATE_DIRECTORY: ${{ inputs.directory }}
        SPECGATE_SHARD: ${{ inputs.shard }}
        SPECGATE_REASON: ${{ inputs.reason }}
        SPECGATE_DOCKER_OPTIONS: ${{ inputs.docker-options }}
        SPECGATE_IMAGE: ${{ steps.prepare.outputs.image }}
        SPECGATE_WORK: ${{ steps.prepare.outputs.work }}
        SPECGATE_COMMIT_TOKEN: ${{ inputs.commit-token }}
        GITHUB_TOKEN: ${{ inputs.github-token }}
        FIGMA_TOKEN: ${{ inputs.figma-token || env.FIGMA_TOKEN }}

    - name: Stop the app and the container
      if: always() && steps.prepare.outputs.work
      shell: bash
      run: '"$GITHUB_ACTION_PATH/steps/clean-up"'
      env:
        SPECGATE_WORK: ${{ steps.prepare.outputs.work }}

    - name: Keep the result folder
      if: ${{ !cancelled() && steps.run.outputs.folder && inputs.upload == 'true' }}
      uses: actions/upload-artifact@v7
      with:
        name: ${{ steps.prepare.outputs.artifact }}
        path: ${{ steps.run.outputs.folder }}
        overwrite: true
