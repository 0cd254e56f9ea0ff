<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gesso</groupId>
    <artifactId>gesso-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../..</relativePath>
  </parent>

  <artifactId>gesso-desktop</artifactId>
  <description>What Gesso needs for windows and the GPU.</description>

  <dependencies>
    <dependency>
      <groupId>dev.gesso</groupId>
      <artifactId>gesso</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>${gesso.build}/natives</directory>
        <targetPath>dev/gesso/native</targetPath>
        <includes>
          <include>*/desktop.txt</include>
          <include>*/*-SDL3.so</include>
          <include>*/*-iconv.so</include>
        </includes>
      </resource>
      <resource>
        <directory>${project.basedir}/../..</directory>
        <targetPath>META-INF</targetPath>
        <includes>
          <include>LICENSE</include>
          <include>licenses/sdl.txt</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <Automatic-Module-Name>dev.gesso.desktop</Automatic-Module-Name>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
