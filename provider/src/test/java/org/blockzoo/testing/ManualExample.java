package org.blockzoo.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.partitioningBy;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** A Java block of the README or the manual, which is the body of a main method. */
public record ManualExample(String code) {
  private static final Pattern JAVA_BLOCK = Pattern.compile("(?s)```java\n(.*?)```");
  private static final String PROGRAM =
      """
      import java.io.*; import java.nio.*; import java.nio.charset.*; import java.nio.file.*;
      import java.security.*; import java.util.*; import javax.crypto.*; import javax.crypto.spec.*;
      import org.blockzoo.BlockzooProvider;
      %s
      public class Example {
        public static void main(String[] arguments) throws Exception {
      %s
        }
      }
      """;

  private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();

  /** Shared, so that the jars of the class path are indexed once. */
  private static final StandardJavaFileManager FILES =
      JAVAC.getStandardFileManager(null, null, UTF_8);

  /** A compiled example, which runs in this JVM. */
  public interface Program {
    void run(Object... arguments) throws Exception;
  }

  public static List<ManualExample> allIn(String markdown) {
    return JAVA_BLOCK.matcher(markdown).results().map(b -> new ManualExample(b.group(1))).toList();
  }

  /** The first example after a heading of the second level. */
  public static ManualExample under(String page, String heading) throws IOException {
    String markdown = Files.readString(Path.of("..", "docs", page));
    return allIn(markdown.substring(markdown.indexOf("\n## " + heading + "\n"))).get(0);
  }

  /** Such an example needs files, and the test that makes them runs it. */
  public boolean takesArguments() {
    return code.contains("arguments[");
  }

  public Program compiled(Path folder) throws IOException, ReflectiveOperationException {
    var lines = code.lines().collect(partitioningBy(l -> l.startsWith("import "), joining("\n")));
    Path source = Files.createDirectories(folder).resolve("Example.java");
    Files.writeString(source, PROGRAM.formatted(lines.get(true), lines.get(false)));
    List<String> options = List.of("-proc:none", "-cp", ChildJvm.CLASS_PATH);
    assertTrue(
        JAVAC.getTask(null, FILES, null, options, null, FILES.getJavaFileObjects(source)).call(),
        code);

    java.net.URL[] path = {folder.toUri().toURL()};
    Method main =
        new java.net.URLClassLoader(path, getClass().getClassLoader())
            .loadClass("Example")
            .getMethod("main", String[].class);
    return arguments -> {
      try {
        main.invoke(
            null, (Object) Stream.of(arguments).map(Object::toString).toArray(String[]::new));
      } catch (InvocationTargetException e) {
        throw e.getCause() instanceof Exception cause ? cause : e;
      }
    };
  }
}
