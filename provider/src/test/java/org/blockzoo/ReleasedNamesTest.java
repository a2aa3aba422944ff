package org.blockzoo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.module.ModuleDescriptor;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.Provider;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.crypto.Cipher;
import org.blockzoo.catalog.Catalog;
import org.blockzoo.core.Algorithm;
import org.blockzoo.core.Backend;
import org.blockzoo.mode.Padding;
import org.blockzoo.testing.Fixtures;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What a release offered, every later one offers. The list may only grow. */
@Tag("once")
class ReleasedNamesTest {
  private static final Path LIST = Path.of("src", "test", "resources", "released-names.txt");
  private static final Provider PROVIDER = BlockzooProvider.instance();

  /** The names of modes that are parsed, beyond those that the catalogue lists. */
  private static final List<String> OTHER_MODE_NAMES =
      List.of(
          "SIC",
          "CFB8",
          "OFB8",
          "CTR-ACPKM-32",
          "EAX-Streaming",
          "GCM-Streaming",
          "MGM-Streaming",
          "OCB-Streaming");

  @Test
  void nothingReleasedHasGone() throws Exception {
    Set<String> gone = released();
    gone.removeIf(line -> line.startsWith("service "));
    gone.removeAll(declared());
    assertEquals(Set.of(), gone, "Released names must keep working");
  }

  /** Whether a name is an alias or a service of its own may change; what it gives may not. */
  @Test
  void everyReleasedServiceGivesTheSameResult() throws Exception {
    List<String> lines = released().stream().filter(line -> line.startsWith("service ")).toList();
    assertTrue(lines.size() > 600);
    for (String line : lines) {
      assertEquals(line, ServiceProbe.parse(line).line());
    }
  }

  /** A new cipher is exempt, so that adding one takes no more than its catalogue line. */
  @Test
  void nothingIsExportedByAccident() throws Exception {
    Set<String> unlisted = new TreeSet<>(exportedApi());
    unlisted.removeAll(released());
    assertEquals(
        Set.of(), unlisted, "Exporting these is a permanent promise; list them in " + LIST);
  }

  /** Prints the lines that the list lacks, to append at a release. */
  public static void main(String[] arguments) throws Exception {
    Set<String> released = released();
    declared().stream().filter(line -> !released.contains(line)).forEach(System.out::println);
    Set<String> unlisted = serviceNames();
    released.stream()
        .filter(line -> line.startsWith("service "))
        .map(ServiceProbe::parse)
        .forEach(probe -> unlisted.remove(probe.type() + "." + probe.name()));
    for (String service : unlisted) {
      String[] typeAndName = service.split("\\.", 2);
      Optional<ServiceProbe> probe = ServiceProbe.find(typeAndName[0], typeAndName[1]);
      System.out.println(probe.isPresent() ? probe.get().line() : "# No probe for " + service);
    }
  }

  private static Set<String> released() throws Exception {
    Set<String> lines = new TreeSet<>(Files.readAllLines(LIST));
    lines.removeIf(line -> line.isBlank() || line.startsWith("#"));
    return lines;
  }

  private static Set<String> declared() throws Exception {
    Set<String> names = new TreeSet<>(exportedApi());
    names.add("provider " + PROVIDER.getName());
    for (Backend backend : Backend.values()) {
      names.add("property " + Backend.PROPERTY + "=" + backend);
    }
    for (Algorithm algorithm : Catalog.algorithms()) {
      names.add("key bytes " + algorithm + " " + algorithm.keySizes());
    }
    return names;
  }

  private static Set<String> serviceNames() {
    Set<String> names = new TreeSet<>();
    for (Provider.Service service : PROVIDER.getServices()) {
      names.add(service.getType() + "." + service.getAlgorithm());
    }
    for (String key : PROVIDER.stringPropertyNames()) {
      if (key.startsWith("Alg.Alias.")) {
        names.add(key.substring("Alg.Alias.".length()));
      }
    }
    for (String service : List.copyOf(names)) {
      if (service.matches("Cipher\\.(1\\.2\\.643\\.|PBEWithHmac).*")) {
        Stream.of("/MGM-Streaming/NoPadding", "/CTR-ACPKM-OMAC-Streaming/NoPadding")
            .filter(mode -> resolves(service.substring("Cipher.".length()) + mode))
            .forEach(mode -> names.add(service + mode));
      }
    }
    for (Algorithm algorithm : Catalog.algorithms()) {
      Stream<String> modes =
          Stream.concat(
              Catalog.modesOf(algorithm).namesFor(algorithm).stream(), OTHER_MODE_NAMES.stream());
      Stream<String> paddings =
          Stream.of(Padding.values()).flatMap(padding -> padding.names().stream());
      Stream.concat(modes.map(mode -> mode + "/NoPadding"), paddings.map(name -> "CBC/" + name))
          .map(spelling -> algorithm + "/" + spelling)
          .filter(ReleasedNamesTest::resolves)
          .forEach(transformation -> names.add("Cipher." + transformation));
    }
    return names;
  }

  private static boolean resolves(String transformation) {
    try {
      return Cipher.getInstance(transformation, PROVIDER) != null;
    } catch (GeneralSecurityException e) {
      return false;
    }
  }

  private static List<String> exportedApi() throws Exception {
    Path classes = Fixtures.locationOf(BlockzooProvider.class);
    ModuleDescriptor module;
    try (var descriptor = Files.newInputStream(classes.resolve("module-info.class"))) {
      module = ModuleDescriptor.read(descriptor);
    }
    List<String> api = new ArrayList<>(List.of("module " + module.name()));
    for (ModuleDescriptor.Exports exported : module.exports()) {
      Path folder = classes.resolve(exported.source().replace('.', '/'));
      try (var files = Files.newDirectoryStream(folder, "[A-Z]*.class")) {
        for (Path file : files) {
          String simpleName = file.getFileName().toString().replace(".class", "");
          Class<?> type = Class.forName(exported.source() + "." + simpleName);
          if (Modifier.isPublic(type.getModifiers())) {
            api.add("api " + type);
            Stream.<Member[]>of(
                    type.getDeclaredConstructors(),
                    type.getDeclaredMethods(),
                    type.getDeclaredFields())
                .flatMap(Stream::of)
                .filter(member -> Modifier.isPublic(member.getModifiers()))
                .forEach(member -> api.add("api " + member));
          }
        }
      }
    }
    return api;
  }
}
