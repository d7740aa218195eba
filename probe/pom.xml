<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.specgate</groupId>
    <artifactId>specgate-parent</artifactId>
    <version>${revision}</version>
  </parent>
  <artifactId>specgate-probe</artifactId>
  <description>Turns a running page into a node tree, pictures and CSS declarations.</description>

  <dependencies>
    <dependency>
      <groupId>dev.specgate</groupId>
      <artifactId>specgate-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>com.microsoft.playwright</groupId>
      <artifactId>playwright</artifactId>
    </dependency>
  </dependencies>
</project>
