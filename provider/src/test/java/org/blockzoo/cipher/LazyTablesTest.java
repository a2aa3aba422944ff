package org.blockzoo.cipher;

import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.net.URL;
import java.net.URLClassLoader;
import java.security.Provider;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.crypto.Cipher;
import javax.crypto.KeyGenerator;
import org.blockzoo.BlockzooProvider;
import org.blockzoo.catalog.Catalog;
import org.blockzoo.core.Algorithm;
import org.blockzoo.testing.ChildJvm;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Tables are built by static initialisers, which a fresh JVM can be asked to log. */
@Tag("once")
class LazyTablesTest {
  /** The JVM marks a class that has no initialiser with "(no method)" after the name. */
  private static final Pattern RAN_INITIALISER =
      Pattern.compile("Initializing '(org/blockzoo/(?:cipher/\\w+|hash))/([^']+)' \\(0x");

  private static final String NEXT = "next cipher";

  /** The packages whose tables were built, for each cipher of the catalogue. */
  private static final Map<String, Set<String>> BUILT = new LinkedHashMap<>();

  @BeforeAll
  static void useEachCipherInAClassLoaderOfItsOwn() throws Exception {
    String[] names = Catalog.algorithms().stream().map(Algorithm::name).toArray(String[]::new);
    ChildJvm run = ChildJvm.runMain(List.of("-Xlog:class+init=info"), UseCiphers.class, names);
    assertEquals(0, run.exitCode());
    String[] logs = String.join("\n", run.output()).split(NEXT, -1);
    for (int i = 0; i < names.length; i++) {
      BUILT.put(names[i], packagesWithTables(logs[i + 1]));
    }
  }

  @Test
  void aCipherBuildsTheTablesOfOnePackageAtMost() {
    BUILT.forEach((name, built) -> assertTrue(built.size() <= 1, name + " " + built));
  }

  /** RC6 has no tables, so any that are built here would be built for every cipher. */
  @Test
  void theCatalogueBuildsNone() {
    assertEquals(Set.of(), BUILT.get("RC6"));
  }

  @Test
  void theLogShowsTablesAgainInEachLoader() {
    assertEquals(Set.of("org.blockzoo.cipher.des"), BUILT.get("DES"));
    assertEquals(Set.of("org.blockzoo.cipher.des"), BUILT.get("DESede"));
  }

  private static Set<String> packagesWithTables(String log) {
    return log.lines()
        .map(RAN_INITIALISER::matcher)
        .filter(Matcher::find)
        .map(match -> load(match.group(1) + "/" + match.group(2)))
        .filter(type -> !type.isEnum() && !isDescriptor(type))
        .map(Class::getPackageName)
        .collect(toSet());
  }

  private static boolean isDescriptor(Class<?> type) {
    return Arrays.stream(type.getDeclaredFields()).anyMatch(f -> f.getName().equals("ALGORITHMS"));
  }

  private static Class<?> load(String internalName) {
    try {
      return Class.forName(internalName.replace('/', '.'));
    } catch (ClassNotFoundException e) {
      throw new LinkageError(internalName, e);
    }
  }

  static final class UseCiphers {
    public static void main(String[] names) throws Exception {
      URL[] classes = {BlockzooProvider.class.getProtectionDomain().getCodeSource().getLocation()};
      for (String name : names) {
        System.out.println(NEXT);
        try (var loader = new URLClassLoader(classes, ClassLoader.getPlatformClassLoader())) {
          Class<?> type = loader.loadClass(BlockzooProvider.class.getName());
          Provider provider = (Provider) type.getConstructor().newInstance();
          Cipher cipher = Cipher.getInstance(name + "/ECB/PKCS5Padding", provider);
          cipher.init(Cipher.ENCRYPT_MODE, KeyGenerator.getInstance(name, provider).generateKey());
          cipher.doFinal(new byte[5000]);
        }
      }
    }
  }
}
