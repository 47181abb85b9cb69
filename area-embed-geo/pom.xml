<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.areaembed</groupId>
    <artifactId>area-embed</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>area-embed-geo</artifactId>
  <description>Reads boundaries, places posts in them and draws maps.</description>

  <properties>
    <module.name>org.areaembed.geo</module.name>
    <!-- The fuzz tests show that no damaged file can fill a small heap. -->
    <argLine>-Xmx256m</argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.areaembed</groupId>
      <artifactId>area-embed-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.locationtech.jts</groupId>
      <artifactId>jts-core</artifactId>
      <version>1.20.0</version>
    </dependency>
    <dependency>
      <groupId>org.apache.sis.core</groupId>
      <artifactId>sis-referencing</artifactId>
      <version>1.7</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.pdfbox</groupId>
      <artifactId>pdfbox</artifactId>
      <version>3.0.8</version>
    </dependency>
  </dependencies>
</project>
