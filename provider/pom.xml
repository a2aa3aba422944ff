<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.blockzoo</groupId>
    <artifactId>blockzoo-parent</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>blockzoo-provider</artifactId>
  <name>Blockzoo provider</name>
  <description>A pure-Java JCA provider for the block ciphers that the JDK lacks or runs slowly.</description>

  <properties>
    <bundle.manifest>${project.build.directory}/bundle/MANIFEST.MF</bundle.manifest>
    <narrow.vector.bytes>16</narrow.vector.bytes>
  </properties>

  <dependencies>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.bouncycastle</groupId>
      <artifactId>bcprov-jdk18on</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.bouncycastle</groupId>
      <artifactId>bcpg-jdk18on</artifactId>
      <version>${bouncycastle.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.bouncycastle</groupId>
      <artifactId>bcpkix-jdk18on</artifactId>
      <version>${bouncycastle.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-crypto</artifactId>
      <version>1.2.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.felix</groupId>
      <artifactId>org.apache.felix.framework</artifactId>
      <version>7.0.5</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.jasypt</groupId>
      <artifactId>jasypt</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.santuario</groupId>
      <artifactId>xmlsec</artifactId>
      <version>4.0.4</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.shiro</groupId>
      <artifactId>shiro-crypto-cipher</artifactId>
      <version>2.0.5</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.shiro</groupId>
      <artifactId>shiro-crypto-hash</artifactId>
      <version>2.0.5</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <!-- The descriptor does not require the module: VectorGate reads it at run time. -->
              <compilerArgs combine.children="append">
                <arg>--add-modules=jdk.incubator.vector</arg>
                <arg>--add-reads=org.blockzoo=jdk.incubator.vector</arg>
                <!-- Each shape of invokedynamic concatenation would cost the provider's start a millisecond or two. -->
                <arg>-XDstringConcat=inline</arg>
              </compilerArgs>
            </configuration>
          </execution>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <compileSourceRoots>
                <root>${project.basedir}/src/test/java</root>
                <root>${project.basedir}/src/tools/java</root>
                <root>${project.basedir}/src/examples/java</root>
              </compileSourceRoots>
              <useModulePath>false</useModulePath>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <!-- As most users run it: no flags, so scalar kernels. -->
          <execution>
            <id>default-test</id>
            <configuration>
              <excludedGroups>vector</excludedGroups>
              <systemPropertyVariables>
                <blockzoo.test.expectedBackend>scalar</blockzoo.test.expectedBackend>
                <!-- The least that the JDK allows. Its default spends seconds on the tests' JCEKS entries. -->
                <jdk.jceks.iterationCount>10000</jdk.jceks.iterationCount>
              </systemPropertyVariables>
            </configuration>
          </execution>
          <execution>
            <id>vector-test</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <argLine>--add-modules jdk.incubator.vector -Dblockzoo.backend=vector</argLine>
              <excludedGroups>once</excludedGroups>
              <reportNameSuffix>vector</reportNameSuffix>
              <systemPropertyVariables>
                <blockzoo.test.expectedBackend>vector</blockzoo.test.expectedBackend>
              </systemPropertyVariables>
            </configuration>
          </execution>
          <!-- The kernels alone, at the width of SSE and NEON. -->
          <execution>
            <id>narrow-vector-test</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <argLine>--add-modules jdk.incubator.vector -Dblockzoo.backend=vector -XX:MaxVectorSize=${narrow.vector.bytes}</argLine>
              <groups>kernel</groups>
              <reportNameSuffix>narrow</reportNameSuffix>
              <systemPropertyVariables>
                <blockzoo.test.expectedBackend>vector</blockzoo.test.expectedBackend>
                <blockzoo.test.maxVectorBytes>${narrow.vector.bytes}</blockzoo.test.maxVectorBytes>
              </systemPropertyVariables>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- The POM that is installed, and the one in the jar, name no parent. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
        <version>1.8.0</version>
        <configuration>
          <flattenMode>oss</flattenMode>
          <outputDirectory>${project.build.directory}</outputDirectory>
          <!-- The jar needs none at run time. -->
          <pomElements>
            <dependencies>remove</dependencies>
          </pomElements>
        </configuration>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>flatten</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>biz.aQute.bnd</groupId>
        <artifactId>bnd-maven-plugin</artifactId>
        <version>7.4.0</version>
        <configuration>
          <manifestPath>${bundle.manifest}</manifestPath>
          <!-- bnd cannot see the packages of Bouncy Castle that BouncyCastleKeys loads by name. -->
          <bnd><![CDATA[
            Bundle-SymbolicName: org.blockzoo
            Export-Package: org.blockzoo
            Import-Package: !org.jspecify.*, jdk.incubator.vector;resolution:=optional, *
            DynamicImport-Package: org.bouncycastle.*
            -noimportjava: true
            -noextraheaders: true
            -removeheaders: Private-Package, Bundle-Developers
          ]]></bnd>
        </configuration>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>bnd-process</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestFile>${bundle.manifest}</manifestFile>
            <manifest>
              <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
            </manifest>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <configuration>
          <java>
            <includes>
              <include>src/*/java/**/*.java</include>
            </includes>
          </java>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <version>3.12.0</version>
        <configuration>
          <jarOutputDirectory>${attachments.directory}</jarOutputDirectory>
          <sourceFileIncludes>
            <include>module-info.java</include>
            <include>org/blockzoo/*.java</include>
          </sourceFileIncludes>
          <detectOfflineLinks>false</detectOfflineLinks>
          <notimestamp>true</notimestamp>
          <quiet>true</quiet>
        </configuration>
        <executions>
          <execution>
            <phase>verify</phase>
            <goals>
              <goal>jar</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
