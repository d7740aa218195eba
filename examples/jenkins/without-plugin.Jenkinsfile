// The same verdict, comment and check from the command alone.
pipeline {
  agent any
  stages {
    stage('UI') {
      steps {
        sh 'npm ci' // Whatever app.command needs.
        // For a GitHub App: usernamePassword(..., usernameVariable: 'APP', passwordVariable: 'GITHUB_TOKEN')
        withCredentials([string(credentialsId: 'github', variable: 'GITHUB_TOKEN')]) {
          // Exit code 3 is the neutral verdict, which must leave the build green.
          sh 'specgate ci || [ $? -eq 3 ]'
        }
      }
      post {
        always {
          // The archived index.html works under Jenkins's default content security policy.
          archiveArtifacts artifacts: '.specgate/out/**', allowEmptyArchive: true
          junit testResults: '.specgate/out/junit.xml', allowEmptyResults: true
        }
      }
    }
  }
}
