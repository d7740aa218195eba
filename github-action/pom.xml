<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.specgate</groupId>
    <artifactId>specgate-parent</artifactId>
    <version>${revision}</version>
  </parent>
  <artifactId>specgate-github-action</artifactId>
  <description>The GitHub Action, and its event as a change context.</description>

  <dependencies>
    <dependency>
      <groupId>dev.specgate</groupId>
      <artifactId>specgate-reporter</artifactId>
    </dependency>
  </dependencies>
</project>
