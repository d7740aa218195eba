// For a multibranch project. Gates pull requests and branches; a build with ACCEPT_REASON commits
// what the last build measured.
pipeline {
  agent any
  options { timeout(time: 30, unit: 'MINUTES') }
  parameters {
    string(name: 'ACCEPT_REASON', description: 'Why the change that the last build found is intended')
  }
  stages {
    stage('Accept') {
      when { expression { params.ACCEPT_REASON } }
      steps {
        specgate mode: 'accept', reason: params.ACCEPT_REASON, githubCredentialsId: 'github'
      }
    }
    stage('UI') {
      when { not { expression { params.ACCEPT_REASON } } }
      steps {
        sh 'npm ci' // Whatever app.command needs.
        specgate githubCredentialsId: 'github'
      }
      post {
        always { junit testResults: '.specgate/out/junit.xml', allowEmptyResults: true }
      }
    }
  }
}
