<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.areaembed</groupId>
    <artifactId>area-embed</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>area-embed-formats</artifactId>
  <description>Lets the usual calls read Parquet, Zstandard and GeoPackage.</description>

  <properties>
    <module.name>org.areaembed.formats</module.name>
    <!-- It has no API: the library finds it through ServiceLoader. -->
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <!-- The tests show that no damaged file can fill a small heap. -->
    <argLine>-Xmx256m</argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.areaembed</groupId>
      <artifactId>area-embed-geo</artifactId>
    </dependency>
    <dependency>
      <!-- The same as Spark's, so that the two can share a class path. -->
      <groupId>org.apache.parquet</groupId>
      <artifactId>parquet-column</artifactId>
      <version>1.17.0</version>
    </dependency>
    <dependency>
      <groupId>io.airlift</groupId>
      <artifactId>aircompressor</artifactId>
      <version>2.0.3</version>
    </dependency>
    <dependency>
      <groupId>org.brotli</groupId>
      <artifactId>dec</artifactId>
      <version>0.1.2</version>
    </dependency>
    <dependency>
      <groupId>com.github.luben</groupId>
      <artifactId>zstd-jni</artifactId>
      <version>1.5.7-7</version>
    </dependency>
  </dependencies>
</project>
