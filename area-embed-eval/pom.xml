<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.areaembed</groupId>
    <artifactId>area-embed</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>area-embed-eval</artifactId>
  <description>Tests what area vectors explain.</description>

  <properties>
    <module.name>org.areaembed.eval</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.areaembed</groupId>
      <artifactId>area-embed-geo</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-math3</artifactId>
    </dependency>
    <dependency>
      <!-- The English lemmatizer and stop words. Lucene 10 needs JDK 21. -->
      <groupId>org.apache.lucene</groupId>
      <artifactId>lucene-analysis-common</artifactId>
      <version>9.12.3</version>
    </dependency>
    <dependency>
      <!-- Named here so that Tribuo's older one, on which commons-text fails, does not win in a user's build. -->
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-lang3</artifactId>
      <version>3.18.0</version>
    </dependency>
    <dependency>
      <groupId>org.tribuo</groupId>
      <artifactId>tribuo-classification-tree</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.tribuo</groupId>
      <artifactId>tribuo-common-nearest-neighbour</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <!-- The atlas pans and zooms with it. Its one bundled file needs none of its parts. -->
      <groupId>org.webjars.npm</groupId>
      <artifactId>d3</artifactId>
      <version>7.9.0</version>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
      <version>4.53.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
