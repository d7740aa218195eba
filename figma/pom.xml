<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.specgate</groupId>
    <artifactId>specgate-parent</artifactId>
    <version>${revision}</version>
  </parent>
  <artifactId>specgate-figma</artifactId>
  <description>Turns a Figma frame into a node tree.</description>

  <dependencies>
    <dependency>
      <groupId>dev.specgate</groupId>
      <artifactId>specgate-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>com.squareup.okhttp3</groupId>
      <artifactId>okhttp-jvm</artifactId>
    </dependency>
    <dependency>
      <groupId>org.java-websocket</groupId>
      <artifactId>Java-WebSocket</artifactId>
      <version>1.6.1</version>
    </dependency>
    <dependency>
      <groupId>org.wiremock</groupId>
      <artifactId>wiremock-standalone</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
