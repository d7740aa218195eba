// Measures in the specgate image, so locks hold on every agent. The image has no Node: the app is
// built in another one, and the config serves the output with "app": { "static": "dist" }.
pipeline {
  agent any
  stages {
    stage('Build') {
      agent { docker { image 'node:26'; reuseNode true } }
      environment { npm_config_cache = "${WORKSPACE_TMP}/npm" }
      steps { sh 'npm ci && npm run build' }
    }
    stage('UI') {
      agent { docker { image 'ghcr.io/OWNER/specgate:v0.1.0'; args '--init'; reuseNode true } }
      steps { specgate githubCredentialsId: 'github' }
    }
  }
}
