package org.blockzoo;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.Architectures.LayeredArchitecture;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Enforces the diagram in docs/architecture.md, on the compiled classes. */
@Tag("once")
class PackageRulesTest {
  private record Layer(String name, String packages, List<String> mayUse) {
    Layer(String name, String packages, String... mayUse) {
      this(name, "org.blockzoo" + packages, List.of(mayUse));
    }
  }

  private static final List<Layer> LAYERS =
      List.of(
          new Layer("core", ".core"),
          new Layer("kernel", ".kernel", "core"),
          new Layer("cipher", ".cipher..", "core", "kernel"),
          new Layer("hash", ".hash", "core"),
          new Layer("mode", ".mode", "core"),
          new Layer("mac", ".mac", "core", "hash", "mode"),
          new Layer("kdf", ".kdf", "core", "hash", "mac"),
          new Layer("modes", ".mode.*", "core", "hash", "mode", "mac"),
          new Layer("catalog", ".catalog", "core", "cipher", "mode", "modes"),
          new Layer("password", ".password", "core", "hash", "mode", "kdf", "catalog"),
          new Layer(
              "jca", ".jca..", "core", "cipher", "hash", "mode", "modes", "mac", "kdf", "password"),
          new Layer(
              "service",
              ".service",
              "core",
              "hash",
              "mode",
              "modes",
              "mac",
              "kdf",
              "catalog",
              "password",
              "jca"),
          new Layer("root", "", "kdf", "jca", "service"));

  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .importUrl(BlockzooProvider.class.getProtectionDomain().getCodeSource().getLocation());

  @Test
  void eachPackageUsesOnlyTheLayersBelowIt() {
    LayeredArchitecture rules = layeredArchitecture().consideringOnlyDependenciesInLayers();
    for (Layer layer : LAYERS) {
      rules = rules.layer(layer.name()).definedBy(layer.packages());
      var rule = rules.whereLayer(layer.name());
      rules =
          layer.mayUse().isEmpty()
              ? rule.mayNotAccessAnyLayer()
              : rule.mayOnlyAccessLayers(layer.mayUse().toArray(String[]::new));
    }
    rules.ensureAllClassesAreContainedInArchitecture().check(CLASSES);
  }

  @Test
  void aFamilyOfCiphersKnowsNoOther() {
    slices().matching("org.blockzoo.cipher.(*)").should().notDependOnEachOther().check(CLASSES);
  }

  @Test
  void onlyKernelsUseTheVectorApi() {
    noClasses()
        .that()
        .resideOutsideOfPackages("org.blockzoo.kernel", "org.blockzoo.cipher..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("jdk.incubator.vector")
        .check(CLASSES);
  }
}
