package org.blockzoo.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.joining;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.stream.Stream;
import org.blockzoo.cli.container.Containers;
import org.junit.jupiter.api.Test;

/** What the tool's packages may use. */
class PackageRulesTest {
  private static final String TOOL = "org.blockzoo.cli";

  /** Each may use only those before it. */
  private static final List<String> LAYERS =
      List.of(
          "error",
          "option",
          "text",
          "terminal",
          "file",
          "checksum",
          "format",
          "secret",
          "evidence",
          "layout",
          "kdf",
          "recipe",
          "container",
          "migrate",
          "recover");

  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .importUrl(Main.class.getProtectionDomain().getCodeSource().getLocation());

  @Test
  void eachPackageUsesOnlyThoseBelowIt() {
    for (int layer = 0; layer < LAYERS.size(); layer++) {
      String[] above =
          Stream.concat(
                  LAYERS.stream().skip(layer + 1L).map(name -> TOOL + "." + name), Stream.of(TOOL))
              .toArray(String[]::new);
      noClasses()
          .that()
          .resideInAPackage(TOOL + "." + LAYERS.get(layer))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(above)
          .check(CLASSES);
    }
    slices().matching(TOOL + ".(*)").should().beFreeOfCycles().check(CLASSES);
  }

  /** That is why it runs on JDKs that refuse unsigned providers. */
  @Test
  void theToolDoesWithoutTheProvidersJcaLayer() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.blockzoo", "org.blockzoo.jca..", "org.blockzoo.service..")
        .check(CLASSES);
  }

  @Test
  void recoverNamesNoContainer() {
    String names =
        Containers.ALL.stream()
            .map(container -> container.getClass().getSimpleName())
            .collect(joining("|"));
    noClasses()
        .that()
        .resideInAPackage(TOOL + ".recover")
        .should()
        .dependOnClassesThat()
        .haveNameMatching(".*\\.container\\.(" + names + ").*")
        .check(CLASSES);
  }

  @Test
  void layoutsKnowNoCipher() {
    noClasses()
        .that()
        .resideInAnyPackage(TOOL + ".layout", TOOL + ".text")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.blockzoo.core", "org.blockzoo.mode..")
        .check(CLASSES);
  }
}
