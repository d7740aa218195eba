// Checks the locks against Figma, the config and this agent every night, and keeps one GitHub issue
// open while any is stale. Use it in a Pipeline job on the default branch.
pipeline {
  agent any
  triggers { cron 'H H(0-5) * * *' }
  stages {
    stage('Audit') {
      steps {
        specgate mode: 'audit', figmaCredentialsId: 'figma', githubCredentialsId: 'github'
      }
    }
  }
}
