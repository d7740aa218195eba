// Splits the screens over three agents. The build keeps each shard's result, so nothing is stashed.
def shards = 3
def branches = [:]
for (int i = 1; i <= shards; i++) {
  def shard = "${i}/${shards}"
  branches["Shard ${i}"] = {
    node {
      checkout scm
      sh 'npm ci' // Whatever app.command needs.
      specgate shard: shard, githubCredentialsId: 'github'
    }
  }
}

// A shard that broke must not stop the verdict: publishing reports it as missing.
catchError(catchInterruptions: false) {
  stage('Measure') { parallel branches }
}

stage('Publish') {
  node {
    checkout scm
    specgate mode: 'publish', githubCredentialsId: 'github'
  }
}
